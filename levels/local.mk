leveldir = $(pkgdatadir)/levels

# The game looks beside itself first, so with this link it plays before it is installed.
all-local:
	@test -e levels || $(LN_S) '$(srcdir)/levels' levels

clean-local:
	@test ! -h levels || rm levels

dist_level_DATA = \
	levels/1-1-the-garden-path.level levels/1-1-the-garden-path.ace \
	levels/1-2-the-old-oak.level levels/1-2-the-old-oak.ace \
	levels/1-3-the-wishing-well.level levels/1-3-the-wishing-well.ace \
	levels/1-4-the-hayloft.level levels/1-4-the-hayloft.ace \
	levels/1-5-the-windmill.level levels/1-5-the-windmill.ace \
	levels/1-6-round-the-mountain.level levels/1-6-round-the-mountain.ace \
	levels/1-7-the-broken-aqueduct.level levels/1-7-the-broken-aqueduct.ace \
	levels/1-8-snowline.level levels/1-8-snowline.ace \
	levels/2-1-black-ice.level levels/2-1-black-ice.ace \
	levels/2-2-low-roofs.level levels/2-2-low-roofs.ace \
	levels/2-3-hoarfrost.level levels/2-3-hoarfrost.ace \
	levels/2-4-the-open-cut.level levels/2-4-the-open-cut.ace \
	levels/2-5-thin-crust.level levels/2-5-thin-crust.ace \
	levels/2-6-the-long-drift.level levels/2-6-the-long-drift.ace \
	levels/2-7-the-geode.level levels/2-7-the-geode.ace \
	levels/2-8-daylight.level levels/2-8-daylight.ace \
	levels/3-1-the-gatehouse.level levels/3-1-the-gatehouse.ace \
	levels/3-2-three-bells.level levels/3-2-three-bells.ace \
	levels/3-3-the-dockyard.level levels/3-3-the-dockyard.ace \
	levels/3-4-chimney-sweep.level levels/3-4-chimney-sweep.ace \
	levels/3-5-mainspring.level levels/3-5-mainspring.ace \
	levels/3-6-counterweights.level levels/3-6-counterweights.ace \
	levels/3-7-night-shift.level levels/3-7-night-shift.ace \
	levels/3-8-the-clock-tower.level levels/3-8-the-clock-tower.ace \
	levels/4-1-loose-ground.level levels/4-1-loose-ground.ace \
	levels/4-2-lightning-rods.level levels/4-2-lightning-rods.ace \
	levels/4-3-burnt-bridges.level levels/4-3-burnt-bridges.ace \
	levels/4-4-sky-ferry.level levels/4-4-sky-ferry.ace \
	levels/4-5-the-lighthouse.level levels/4-5-the-lighthouse.ace \
	levels/4-6-the-airship.level levels/4-6-the-airship.ace \
	levels/4-7-storm-front.level levels/4-7-storm-front.ace \
	levels/4-8-the-storm-spire.level levels/4-8-the-storm-spire.ace \
	levels/5-1-will-o-the-wisp.level levels/5-1-will-o-the-wisp.ace \
	levels/5-2-the-peat-works.level levels/5-2-the-peat-works.ace \
	levels/5-3-the-weir.level levels/5-3-the-weir.ace \
	levels/5-4-the-ghost-bridge.level levels/5-4-the-ghost-bridge.ace \
	levels/5-5-false-lights.level levels/5-5-false-lights.ace \
	levels/5-6-the-eel-ladder.level levels/5-6-the-eel-ladder.ace \
	levels/5-7-the-shifting-reeds.level levels/5-7-the-shifting-reeds.ace \
	levels/5-8-the-drowned-abbey.level levels/5-8-the-drowned-abbey.ace \
	levels/6-1-the-stamping-line.level levels/6-1-the-stamping-line.ace \
	levels/6-2-the-chain-hoist.level levels/6-2-the-chain-hoist.ace \
	levels/6-3-the-sorting-gates.level levels/6-3-the-sorting-gates.ace \
	levels/6-4-flying-sparks.level levels/6-4-flying-sparks.ace \
	levels/6-5-the-lamplighter.level levels/6-5-the-lamplighter.ace \
	levels/6-6-the-deep-vault.level levels/6-6-the-deep-vault.ace \
	levels/6-7-the-counting-house.level levels/6-7-the-counting-house.ace \
	levels/6-8-the-firebird.level levels/6-8-the-firebird.ace \
	levels/night-1-1-the-thorny-pass.level levels/night-1-1-the-thorny-pass.ace \
	levels/night-1-2-the-thorn-mill.level levels/night-1-2-the-thorn-mill.ace \
	levels/night-1-3-the-pitchfork-lofts.level levels/night-1-3-the-pitchfork-lofts.ace \
	levels/night-1-4-the-last-piers.level levels/night-1-4-the-last-piers.ace \
	levels/night-2-1-trapdoors.level levels/night-2-1-trapdoors.ace \
	levels/night-2-2-the-blowhole.level levels/night-2-2-the-blowhole.ace \
	levels/night-2-3-mind-your-head.level levels/night-2-3-mind-your-head.ace \
	levels/night-2-4-needle-ice.level levels/night-2-4-needle-ice.ace \
	levels/night-3-1-lock-up.level levels/night-3-1-lock-up.ace \
	levels/night-3-2-dead-weight.level levels/night-3-2-dead-weight.ace \
	levels/night-3-3-curfew.level levels/night-3-3-curfew.ace \
	levels/night-3-4-chimney-fire.level levels/night-3-4-chimney-fire.ace \
	levels/night-4-1-the-switchbacks.level levels/night-4-1-the-switchbacks.ace \
	levels/night-4-2-caged-lightning.level levels/night-4-2-caged-lightning.ace \
	levels/night-4-3-ashes.level levels/night-4-3-ashes.ace \
	levels/night-4-4-the-squall-line.level levels/night-4-4-the-squall-line.ace
