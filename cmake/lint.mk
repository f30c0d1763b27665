# `make lint` checks every file that git knows of, or would add; `make format` lays out the C.

files = $(wildcard $(shell git ls-files --cached --others --exclude-standard $(1)))

# How many steps the analyser follows from each function. Its own 225000 takes five times as long.
ANALYZER_STEPS ?= 30000
TIDY = clang-tidy --quiet $(addprefix --extra-arg=,-fno-caret-diagnostics \
	-Wno-ignored-optimization-argument -Xclang -analyzer-config -Xclang max-nodes=$(ANALYZER_STEPS))

.PHONY: lint lint-format lint-tidy lint-scripts format

lint: lint-format lint-scripts lint-tidy

format:
	@$(NEED) git clang-format
	@clang-format -i $(call files,'*.[ch]' '*.cpp')

lint-format:
	@$(NEED) git clang-format
	@clang-format --dry-run --Werror $(call files,'*.[ch]' '*.cpp')

lint-scripts:
	@$(NEED) git shellcheck flake8 mypy python3-numpy python3-pil python3-markdown-it
	shellcheck --external-sources .ci/run $(call files,'*.sh' '*.bash')
	flake8 $(call files,'*.py')
	mypy $(call files,'*.py')

# A file that CMake does not compile borrows the flags of its nearest neighbour. Each file gets a
# run of its own: after the first in a run, the analyser no longer knows va_start.
lint-tidy:
	@$(NEED) $(TEST_PACKAGES) git clang-tidy
	@cmake --preset test -B build/tidy >/dev/null
	@printf '%s\n' $(filter-out $(OWN_TIDY),$(call files,'*.c')) | \
		xargs -P $(JOBS) -n 1 $(TIDY) -p build/tidy
