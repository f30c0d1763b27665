# `make check-clangs` builds the command and the page with Debian 12's oldest clang and its newest.
# Only the page is optimised: that is where a version has called for a missing run-time function.

CLANGS ?= 13 22
CHECKS += check-clangs

.PHONY: check-clangs
check-clangs: $(addprefix check-clang-,$(CLANGS))

check-clang-%:
	@$(NEED) $(BUILD_PACKAGES) clang-$* lld-$*
	cmake --preset release -B build/clang-$* -DSLAT_WERROR=ON -DCMAKE_C_COMPILER=clang-$* \
		-DSLAT_WASM_COMPILER=clang-$* -DCMAKE_C_FLAGS_RELEASE=-O0 -DCMAKE_RULE_MESSAGES=OFF
	cmake --build build/clang-$* -j $(JOBS) --target slat-cli
	build/clang-$*/slat export -o build/clang-$*/game.html
	build/clang-$*/slat replay --json tests/game/replays/keep.replay | cmp - tests/game/replays/keep.json
