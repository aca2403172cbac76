" Settings for drawing wallkick levels.
if exists('b:did_ftplugin')
  finish
endif
let b:did_ftplugin = 1

" A tab in the map is an error, and a row must never wrap or be indented for you.
setlocal expandtab nowrap textwidth=0 noautoindent nosmartindent
setlocal comments=:; commentstring=;\ %s formatoptions-=t

" The cursor can move past the end of a row, into empty air. Before Vim 9 this
" option is not a window's own, so it is left alone there.
if has('patch-8.2.3227') || has('nvim-0.7')
  setlocal virtualedit=all
endif

" :make puts the level's mistakes in the quickfix list.
setlocal makeprg=wallkick\ check\ %:S
setlocal errorformat=%f:%l:%v:\ %t%*[a-z]:\ %m

let b:undo_ftplugin = 'setlocal expandtab< wrap< textwidth< autoindent< smartindent<'
      \ . ' comments< commentstring< formatoptions< makeprg< errorformat<'
if has('patch-8.2.3227') || has('nvim-0.7')
  let b:undo_ftplugin .= ' virtualedit<'
endif
