" Colours for wallkick levels.
if exists('b:current_syntax')
  finish
endif

syntax match wallkickUnknown /[^ #\/\\=]/
syntax match wallkickObject  /[a-z]\+/
syntax match wallkickScenery /[.,'"~]\+/
syntax match wallkickSpike   /[\^v<>]\+/
syntax match wallkickSlick   /%\+/
syntax match wallkickDevice  /[Z&LRUDQAB]\+/
syntax match wallkickGem     /\*\+/
syntax match wallkickPlace   /[@E!]/

syntax match wallkickField   /^\s*[[:alnum:]][[:alnum:] _-]*:.*/ contains=wallkickKey
syntax match wallkickKey     /^[^:]*:/ contained
syntax match wallkickComment /^\s*;.*/

highlight default link wallkickUnknown Error
highlight default link wallkickObject  Identifier
highlight default link wallkickScenery Comment
highlight default link wallkickSpike   WarningMsg
highlight default link wallkickSlick   Type
highlight default link wallkickDevice  PreProc
highlight default link wallkickGem     Special
highlight default link wallkickPlace   Todo
highlight default link wallkickField   String
highlight default link wallkickKey     Statement
highlight default link wallkickComment Comment

let b:current_syntax = 'wallkick'
