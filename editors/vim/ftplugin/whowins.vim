" Comments in the rules files of whowins, and :make to lint one.
if exists('b:did_ftplugin')
  finish
endif
let b:did_ftplugin = 1

setlocal comments=:# commentstring=#\ %s
let &l:makeprg = 'whowins lint -- %:S'
" The indented lines under a mistake quote the rules, and may look like places themselves.
let &l:errorformat = '%-G %.%#,%f:%l:%c: %m'

let b:undo_ftplugin = 'setlocal comments< commentstring< makeprg< errorformat<'
