# `make bench` needs no data. WOLF3D=DIR draws the classic and full scenes in Wolfenstein 3D's first
# level instead, and CPU=avx2 picks the kernels.

.PHONY: bench bench-ticks bench-release bench-browser bench-tools

BENCH = build/slat bench $(if $(CPU),--cpu $(CPU))
BENCH_OWN := bench/level/keep.yaml --poses bench/poses.txt
BENCH_LEVEL = $(if $(WOLF3D),"$(call at_home,$(WOLF3D))" --poses bench/e1m1-poses.txt,$(BENCH_OWN))

bench-tools:
	@$(NEED) $(TEST_PACKAGES)
	@cmake --preset test >/dev/null
	@cmake --build build -j $(JOBS) --target slat-cli bench-scaling bench-ticks bench-widths >/dev/null

bench: bench-tools
	@for scene in classic full; do for size in 320x200 1920x1080 3840x2160; do \
		$(BENCH) $(BENCH_LEVEL) --scene $$scene --size $$size || exit; \
	done; done
	@$(BENCH) $(BENCH_LEVEL) --scene full --size 3840x2160 --threads 2
	@$(BENCH) $(BENCH_LEVEL) --scene classic --size 64x64
	@$(BENCH) $(BENCH_LEVEL) --scene full --size 64x64
	@for scene in level lit mipmaps; do $(BENCH) $(BENCH_OWN) --scene $$scene || exit; done
	@build/bench/bench-scaling bench/level/keep.yaml
	@build/bench/bench-widths $(BENCH_LEVEL)
	@$(MAKE) bench-browser

# Beside AVX2, where there is that.
bench-browser: bench-tools
	@$(NEED) $(BROWSER_PACKAGES)
	@cmake --preset test >/dev/null
	@cmake --build build -j $(JOBS) --target bench-browser >/dev/null
	@$(call in_each_browser,bench/browser.js $(or $(CPU),$(if $(filter x86_64,$(shell uname -m)),avx2,best)))

# Against release 1.0, which is built from the history.
RELEASE_COMMIT := 83c5a6a
OLD_RELEASE := build/release-$(RELEASE_COMMIT)

$(OLD_RELEASE)/build/slat:
	@$(NEED) git python3
	@mkdir -p $(OLD_RELEASE)
	git archive $(RELEASE_COMMIT) | tar -x -C $(OLD_RELEASE)
	@$(MAKE) -C $(OLD_RELEASE) all PRESET=release >/dev/null

bench-release: bench-tools $(OLD_RELEASE)/build/slat
	@python3 bench/against.py $(OLD_RELEASE)/build/slat build/slat $(if $(WOLF3D),"$(call at_home,$(WOLF3D))")

bench-ticks: bench-tools
	build/bench/bench-ticks
