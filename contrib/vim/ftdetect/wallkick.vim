autocmd BufRead,BufNewFile *.level setfiletype wallkick
