autocmd BufNewFile,BufRead *.game setfiletype whowins
