# Vim loads a package from here when the prefix is /usr; wallkick-level(5) covers other prefixes.
vimpackdir = $(datadir)/vim/vimfiles/pack/wallkick
vimdir = $(vimpackdir)/start/wallkick
vimdetectdir = $(vimdir)/ftdetect
vimplugindir = $(vimdir)/ftplugin
vimsyntaxdir = $(vimdir)/syntax
dist_vimdetect_DATA = contrib/vim/ftdetect/wallkick.vim
dist_vimplugin_DATA = contrib/vim/ftplugin/wallkick.vim
dist_vimsyntax_DATA = contrib/vim/syntax/wallkick.vim

# bash-completion finds it under the command's own name.
completiondir = $(datadir)/bash-completion/completions
EXTRA_DIST += contrib/wallkick.bash

# These name the program by its path, which is only certain when it is installed.
EXTRA_DIST += contrib/sshd.conf.in contrib/guest-shell.in
fill_in_bindir = sed 's|@bindir[@]|$(bindir)|'

install-data-local:
	$(MKDIR_P) '$(DESTDIR)$(pkgdatadir)'
	$(fill_in_bindir) $(srcdir)/contrib/sshd.conf.in >'$(DESTDIR)$(pkgdatadir)/sshd.conf'
	$(fill_in_bindir) $(srcdir)/contrib/guest-shell.in >'$(DESTDIR)$(pkgdatadir)/guest-shell'
	chmod 644 '$(DESTDIR)$(pkgdatadir)/sshd.conf'
	chmod 755 '$(DESTDIR)$(pkgdatadir)/guest-shell'
	$(MKDIR_P) '$(DESTDIR)$(completiondir)'
	$(INSTALL_DATA) $(srcdir)/contrib/wallkick.bash '$(DESTDIR)$(completiondir)/wallkick'

# The folders that are the game's alone go too, unless someone has put more in them.
uninstall-hook:
	rm -f '$(DESTDIR)$(completiondir)/wallkick' '$(DESTDIR)$(pkgdatadir)/sshd.conf' \
	    '$(DESTDIR)$(pkgdatadir)/guest-shell'
	for folder in '$(vimdetectdir)' '$(vimplugindir)' '$(vimsyntaxdir)' '$(vimdir)' \
	    '$(vimpackdir)/start' '$(vimpackdir)' '$(leveldir)' '$(pkgdatadir)'; do \
	  rmdir "$(DESTDIR)$$folder" 2>/dev/null || :; \
	done
