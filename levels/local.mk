leveldir = $(pkgdatadir)/levels

# The game looks beside itself first, so with this link it plays before it is installed.
all-local:
	@test -e levels || $(LN_S) '$(srcdir)/levels' levels

clean-local:
	@test ! -h levels || rm levels

dist_level_DATA = \
	levels/3-1-the-gatehouse.level \
	levels/3-2-three-bells.level \
	levels/3-3-the-dockyard.level \
	levels/3-4-chimney-sweep.level \
	levels/3-5-mainspring.level \
	levels/3-6-counterweights.level \
	levels/3-7-night-shift.level \
	levels/3-8-the-clock-tower.level \
	levels/4-1-loose-ground.level \
	levels/4-2-lightning-rods.level \
	levels/4-3-burnt-bridges.level \
	levels/4-4-sky-ferry.level \
	levels/4-5-the-lighthouse.level \
	levels/4-6-the-airship.level \
	levels/4-7-storm-front.level \
	levels/4-8-the-storm-spire.level
