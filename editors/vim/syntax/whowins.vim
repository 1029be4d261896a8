" Colours the rules files of whowins.
if exists('b:current_syntax')
  finish
endif

syntax iskeyword @,48-57,_,192-255
syntax sync fromstart

syntax keyword whowinsStatement let if elif else for while split gain again
syntax keyword whowinsOperator in and or not iff where
syntax keyword whowinsResult wins draw score
syntax keyword whowinsBool false true
syntax keyword whowinsPlayer first second nobody me other
syntax keyword whowinsInfinity infinity
syntax keyword whowinsAnswer winner value grundy best points case
syntax match whowinsChance /\<chance\ze\s*(/
syntax match whowinsFunction /\<\%(len\|sum\|xor\|all\|any\|mex\|last\|reverse\|sorted\|distinct\|bag\|indices\|min\|max\|gcd\|lcm\|count\|zip\|product\|subsets\|combinations\|permutations\|partitions\|join\|abs\|isqrt\|popcount\|bitlength\|prime\|divisors\|factors\|digits\|digit\|ord\|letter\|decimal\|residue\|successors\|neighbours\|distances\|components\)\ze\s*(/
syntax match whowinsNumber /\<\%(0[xX][0-9a-fA-F_]\+\|\d[0-9_]*\%([eE][0-9_]\+\)\=\)\>/
syntax match whowinsLetter /'\%(\\.\|[^'\\]\)'/
syntax match whowinsComment /#.*/ contains=@Spell
syntax region whowinsWord start=/"/ end=/"\|$/ contains=whowinsInserted,whowinsEscape
syntax region whowinsInserted matchgroup=Delimiter start=/{/ end=/}\|$/ contained contains=@whowinsCode
syntax match whowinsEscape /\\[nt"'\\]\|{{\|}}/ contained
syntax cluster whowinsCode contains=whowinsStatement,whowinsOperator,whowinsResult,whowinsBool,whowinsPlayer
syntax cluster whowinsCode add=whowinsInfinity,whowinsAnswer,whowinsChance,whowinsFunction,whowinsNumber
syntax cluster whowinsCode add=whowinsLetter,whowinsComment,whowinsWord

" Rules may take the words below as names, so each is coloured only in its place.
syntax match whowinsDeclaration /^\%(players\|const\|header\|cases\|given\|overall\|require\|var\|starts\|def\|parts\|move\|both\|end\|stuck\|forever\|played\|print\|between\|claim\|show\|symmetry\)\>/
syntax match whowinsKindOfCases /\%(^cases\s\+\)\@<=\%(count\|eof\|until\)\>/
syntax region whowinsInput matchgroup=whowinsDeclaration start=/^\%(given\|header\)\>/ end=/^\ze[^ \t#)\]]/ contains=@whowinsCode,whowinsInputType
syntax match whowinsInputType /\<\%(list\|bag\|word\|line\|permutation\|parents\|tree\|graph\|digraph\|dag\)\ze\s*(/ contained
syntax keyword whowinsInputType of contained
syntax region whowinsOutput matchgroup=whowinsDeclaration start=/^\%(print\|between\|claim\)\>/ end=/^\ze[^ \t#)\]]/ contains=@whowinsCode,whowinsContextualAnswer,whowinsChoice
syntax keyword whowinsContextualAnswer totals length canonical mean temperature outcome bestmoves period preperiod contained
syntax match whowinsChoice /\<any\s\+of\>/ contained

highlight default link whowinsDeclaration Define
highlight default link whowinsStatement Statement
highlight default link whowinsOperator Operator
highlight default link whowinsResult Keyword
highlight default link whowinsKindOfCases Keyword
highlight default link whowinsChoice Keyword
highlight default link whowinsChance Keyword
highlight default link whowinsInputType Type
highlight default link whowinsBool Boolean
highlight default link whowinsPlayer Constant
highlight default link whowinsInfinity Constant
highlight default link whowinsAnswer Special
highlight default link whowinsContextualAnswer Special
highlight default link whowinsFunction Function
highlight default link whowinsNumber Number
highlight default link whowinsLetter Character
highlight default link whowinsWord String
highlight default link whowinsEscape SpecialChar
highlight default link whowinsComment Comment

let b:current_syntax = 'whowins'
