# `make run` and `make test` are all that a fresh Debian or Ubuntu with Rust needs: they install the
# missing system packages first. `make help` lists the rest.

CARGO ?= cargo
# `dev` is optimised too, and shares its build with `make test`.
PROFILE ?= release
TARGET_DIR = $(or $(CARGO_TARGET_DIR),target)
BUILT = $(TARGET_DIR)/$(if $(filter dev,$(PROFILE)),debug,$(PROFILE))/cubesight

BUILD_PACKAGES = g++ pkg-config clang libclang-dev libopencv-dev
# The voice, what installs a natural one, a player, videos, HEIC photos, and what the window loads under X11.
RUN_PACKAGES = espeak-ng python3-venv alsa-utils ffmpeg libheif-examples \
    libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1
# A display, keys and a terminal for the tests, and what builds the virtual camera and the package.
TEST_PACKAGES = xvfb xauth xdotool tmux cpio v4l-utils python3 dpkg-dev
INSTALL = @tools/install-packages.sh
PORT ?= 8000

.PHONY: run build install test lint bench deb check-features check-platforms help packages test-packages
.PHONY: web serve web-lint web-test web-bench check-wasm

run: build ## Open the start screen, or scan the sample cube if there is no camera. With ARGS="--speak" it scans at once.
	@if "$(BUILT)" doctor camera --json | grep -q '"cameras":\[\]'; then \
	    echo "No camera was found, so this scans the photos in samples/scrambled instead." >&2; \
	    exec "$(BUILT)" scan samples/scrambled $(ARGS); \
	elif [ -t 0 ] && [ -t 1 ] && [ -z '$(firstword $(ARGS))' ]; then \
	    exec "$(BUILT)"; \
	else \
	    exec "$(BUILT)" scan $(ARGS); \
	fi

build: packages ## Build target/release/cubesight.
	$(CARGO) build --locked --profile $(PROFILE)

install: packages ## Install cubesight into ~/.cargo/bin, with an entry in the desktop's menu.
	$(CARGO) install --locked --path .
	[ "$$(uname)" != Linux ] || packaging/desktop-entry.sh "$${XDG_DATA_HOME:-$$HOME/.local/share}" \
	    "$${CARGO_INSTALL_ROOT:-$${CARGO_HOME:-$$HOME/.cargo}}/bin/cubesight"

test: test-packages ## Run the tests.
	$(CARGO) test --locked --workspace --no-fail-fast

lint: packages ## Check formatting, lints and the API documentation.
	$(CARGO) fmt --all --check
	$(CARGO) clippy --locked --workspace --all-targets -- -D warnings
	@# Without the tests nothing is opened to them, so dead code shows.
	$(CARGO) clippy --locked -- -D warnings
	RUSTDOCFLAGS="-D warnings" $(CARGO) doc --locked --no-deps

check-features: ## Compile each smaller build, and read the samples with one that has no OpenCV.
	for features in "" core cli scan; do \
	    $(CARGO) clippy --locked --no-default-features --features "$$features" -- -D warnings || exit; \
	done
	! $(CARGO) tree --locked --no-default-features --features scan --edges no-dev | grep -E 'opencv|bindgen'
	@# In a folder of its own, or it would replace the program that the tests run.
	$(CARGO) run --locked --target-dir $(TARGET_DIR)/small --no-default-features --features scan -- scan samples/scrambled

web: web/node_modules ## Build the page into target/web: a static site, and cubesight.html, which is all of it.
	web/tools/build-core.sh
	npm --prefix web run --silent build -- "$(abspath $(TARGET_DIR))/web"

serve: web ## Show the page on localhost. PORT=8001 takes another port.
	npm --prefix web run --silent serve -- "$(abspath $(TARGET_DIR))/web" $(PORT)

web-lint: web ## Lint and type-check the page.
	$(CARGO) fmt --manifest-path web/Cargo.toml --all --check
	npm --prefix web run --silent lint

web-test: web test-packages ## Test the page in Chromium.
	[ -n "$$CHROMIUM" ] || command -v chromium >/dev/null || tools/install-packages.sh chromium
	@# As `make test` builds them, so that nothing is built twice.
	$(CARGO) test --locked --workspace --no-run
	npm --prefix web test

web-bench: web test-packages ## Time the page beside the program.
	[ -n "$$CHROMIUM" ] || command -v chromium >/dev/null || tools/install-packages.sh chromium
	$(CARGO) build --locked --release --example page_aids
	npm --prefix web run --silent bench

web/node_modules: web/package-lock.json
	command -v npm >/dev/null || tools/install-packages.sh nodejs npm
	npm --prefix web ci --ignore-scripts --loglevel error
	touch $@

check-wasm: ## Check that the core compiles for WebAssembly.
	web/tools/build-core.sh

bench: test-packages ## Run the benchmarks. BENCH=solver runs one.
	$(CARGO) bench --locked --bench '$(or $(BENCH),*)'

deb: $(if $(BINARY),,build) ## Make a Debian package in target/deb. BINARY=PATH packs that program and builds none.
	$(INSTALL) dpkg-dev
	packaging/make-deb.sh "$(or $(BINARY),$(BUILT))" "$(TARGET_DIR)/deb"

# Nothing is linked, so neither system's SDK nor its OpenCV is needed: DOCS_RS has the opencv crate
# use its bundled bindings, and `true` stands in for Apple's compiler.
PLATFORMS = aarch64-apple-darwin x86_64-pc-windows-msvc
check-platforms: packages ## Type-check the macOS and Windows code.
	@for platform in $(PLATFORMS); do \
	    [ -d "$$(rustc --print target-libdir --target $$platform)" ] || rustup target add $$platform || exit; \
	done
	DOCS_RS=1 CC_aarch64_apple_darwin=true AR_aarch64_apple_darwin=true SDKROOT=/ \
	    $(CARGO) check --locked --target-dir "$(TARGET_DIR)/platforms" $(PLATFORMS:%=--target %)

help: ## List these targets.
	@sed -n 's/^\([a-z-]*\):.*## /\1\t/p' $(MAKEFILE_LIST) | expand -t 18

packages:
	$(INSTALL) $(BUILD_PACKAGES) $(RUN_PACKAGES)
	@tools/install-cxx-headers.sh

test-packages:
	$(INSTALL) $(BUILD_PACKAGES) $(RUN_PACKAGES) $(TEST_PACKAGES)
	@tools/install-cxx-headers.sh
