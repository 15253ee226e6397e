SWIFT_FLAGS ?=
SWIFT_FILES := Package.swift Sources Tests Examples Benchmarks Fuzzing
PREFIX ?= /usr/local
TOOL := .build/release/multiplane
SWEEP := Examples/Cubes/Sweep.swift Examples/Cubes/LayerCube Examples/SwiftUI/FlatCube.swift Examples/Cubes/PlanesCube.swift

.PHONY: demo build install uninstall package reference api-baseline witnesses test build-tests lint format pictures bench stress fuzz

# Pictures every preview of the example app, and one cube in plain SwiftUI and in a DepthStack.
demo: build
	$(TOOL) gallery Examples/Trails -o demo
	$(TOOL) render $(SWEEP) --preview Pair --scale 1.5 -o demo/cubes.png
	@echo "Open $(CURDIR)/demo/index.html and $(CURDIR)/demo/cubes.png"

# Leaves the program at $(TOOL).
build:
	@scripts/install-packages
	swift build -c release --product MultiplaneRuntime $(SWIFT_FLAGS)
	swift build -c release --product multiplane-build $(SWIFT_FLAGS)
	swift build -c release --product multiplane $(SWIFT_FLAGS)

install: build
	scripts/install .build/release "$(DESTDIR)$(PREFIX)"

uninstall:
	for path in lib/multiplane bin/multiplane share/man/man1/multiplane.1 share/bash-completion/completions/multiplane \
	  share/zsh/site-functions/_multiplane share/fish/vendor_completions.d/multiplane.fish; do \
	  rm -rf "$(DESTDIR)$(PREFIX)/$$path"; done

# Builds a Debian package, and prints its path.
package: build
	@scripts/package .build/release

# One optimised build serves the tests and the program, since some faults show only there.
test: build-tests
	swift test -c release --skip-build
	scripts/api
	scripts/supported
	scripts/kernels
	@$(MAKE) --no-print-directory demo

build-tests:
	@scripts/install-packages test
	swift build -c release --build-tests $(SWIFT_FLAGS)

# Stores the guarded API as it is now, for `make test` to hold later versions against, and lists its names in the manual.
api-baseline: build-tests
	scripts/api record
	scripts/supported record

# Builds the API reference with DocC.
reference: build
	scripts/reference

lint:
	swift format lint --strict --parallel --recursive $(SWIFT_FILES)

format:
	swift format --in-place --parallel --recursive $(SWIFT_FILES)

# Remakes docs/gallery.md and docs/images.
pictures: witnesses
	swift run -c release $(SWIFT_FLAGS) Gallery docs
	$(TOOL) render Examples/Cubes/MirrorCube.swift --size 400x400 -o docs/images/cubes-mirror.png
	$(TOOL) render Examples/Cubes/FoldingCube.swift --size 400x400 --script Examples/Cubes/FoldingCube.txt --fps 20 \
	  -o docs/images/cubes-folding.gif
	$(TOOL) render Examples/Collections/CoverFlow.swift --size 520x260 --script Examples/Collections/CoverFlow.txt \
	  --time 4 -o docs/images/cover-flow.png
	$(TOOL) render Examples/Tickets --size 393x460 --script Examples/Tickets/unfold.txt --fps 20 -o docs/images/tickets.gif
	$(TOOL) inspect Examples/cube.caml -o docs/images/exploded.png
	$(TOOL) render Examples/Cubes/TakeHomeCube.swift --size 300x300 -o docs/images/cubes-take-home.png
	$(TOOL) render Examples/SwiftUI/ReadyMadePlanes.swift --preview Sheet -o docs/images/planes-ready-made.png
	$(TOOL) render Examples/SwiftUI/FlipCard.swift --size 320x380 --script Examples/SwiftUI/FlipCard.txt --fps 20 \
	  --scale 0.75 -o docs/images/swiftui-flip.gif
	$(TOOL) render Examples/SwiftUI/TiltCard.swift --script Examples/SwiftUI/TiltCard.txt --fps 20 --duration 2.5 \
	  --scale 0.5 -o docs/images/swiftui-tilt.gif
	$(TOOL) render Examples/SwiftUI/RotatedGeometry.swift --size 360x380 -o docs/images/swiftui-pickers.png

# Renders one cube six ways, and a sweep of its yaw as a contact sheet and a film.
witnesses: build
	$(TOOL) render $(SWEEP) --preview Sheet -o docs/images/witnesses-sheet.png
	$(TOOL) render $(SWEEP) --preview Film --duration 4 --fps 12.5 -o docs/images/witnesses-sweep.gif
	$(TOOL) render $(SWEEP) --preview Pair --scale 1.5 -o docs/images/witnesses-pair.png
	$(TOOL) render $(SWEEP) --preview Phone --scale 0.5 -o docs/images/witnesses-phone.png
	$(TOOL) render $(SWEEP) --preview Desktop --scale 0.5 -o docs/images/witnesses-desktop.png
	$(TOOL) render $(SWEEP) --preview DepthStack --scale 0.5 -o docs/images/witnesses-depth.png
	$(TOOL) render $(SWEEP) --preview Planes --scale 0.5 -o docs/images/witnesses-planes.png
	$(TOOL) render Examples/Cubes/LayerCube --size 400x400 -o docs/images/cubes-layers.png
	$(TOOL) render Examples/Cubes/LayerCube --size 400x400 --platform macos -o docs/images/witnesses-appkit.png

# Prints the figures of docs/performance.md. ONLY picks among: scenes scaling effects start-up swift-files films views
# lazy tables constraints planes paths screen previews hours example window peers.
# For the peers, MESA names a libEGL_mesa.so.0 to load in place of the system's, and POSE numbers another view of the scenes.
bench: build
	@scripts/install-packages test
ifneq ($(ONLY),peers)
	swift run -c release $(SWIFT_FLAGS) Benchmarks $(filter-out peers,$(ONLY))
endif
ifneq ($(filter peers,$(or $(ONLY),peers)),)
	scripts/peers compare --tool $(TOOL) --at-least 3.5 --mean-at-least 5 $(if $(MESA),--mesa "$(MESA)") $(if $(POSE),--pose $(POSE))
endif

# Draws on eight threads under ThreadSanitizer, and watches memory over 10,000 renders.
stress:
	@scripts/install-packages
	swift run -c release --sanitize thread --scratch-path .build/tsan $(SWIFT_FLAGS) Stress threads
	swift run -c release $(SWIFT_FLAGS) Stress memory

# Runs each fuzzer for 20 minutes.
fuzz:
	@scripts/install-packages test
	for target in document archive picture words; do scripts/fuzz $$target || exit; done
