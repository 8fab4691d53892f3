# Each target installs the Debian or Ubuntu packages that it needs, or prints the command that would.
PREFIX ?= /usr/local
SECONDS ?= 80
SWIFT_FLAGS ?=
WEIGHTS ?= Sources/LassoRecognition/FittedWeights.swift
COSTS ?= Sources/LassoRepair/Following/FittedCosts.swift
TRIALS ?= 400
export LASSO_PNG = 1
on_linux := $(filter Linux,$(shell uname -s))
export LASSO_PLAY ?= $(if $(on_linux),1,0)
# The package's GEOS is a dynamic library in the build folder, which an installed program would not find.
export LASSO_SYSTEM_GEOS = 1

ifeq ($(on_linux),)
# Only Cairo's folder comes from pkg-config, and Pango's libraries lie elsewhere.
export LIBRARY_PATH := $(shell brew --prefix)/lib
endif

setup := Tools/scripts/setup
lasso := .build/release/lasso
# With Swift's libraries linked in, the program runs where there is no toolchain.
standalone := --static-swift-stdlib -Xswiftc -use-ld=lld
# The allocator is linked in, so that no system needs to have it. It is an object and not an archive, since the linker
# hides an archive's symbols, and the C libraries must share the program's malloc.
allocator := .build/jemalloc.o
# Under link-time optimisation each source file asks for its libraries, and lld would map them anew for each. So it is
# told to ignore those requests, and given each library once.
linked_once := Foundation FoundationEssentials FoundationInternationalization CoreFoundation _FoundationICU \
	_FoundationCShims _FoundationCollections swiftDispatch swiftGlibc swiftSynchronization swift_Concurrency \
	swift_StringProcessing swift_RegexParser geos_c xml2 z cairo pangocairo-1.0 pango-1.0 gobject-2.0 \
	$(if $(filter 1,$(LASSO_PLAY)),civetweb)
whole_program := -Xswiftc -cross-module-optimization --omit-frame-pointers --experimental-lto-mode=thin \
	-Xlinker --lto-O3 -Xlinker --no-dependent-libraries $(linked_once:%=-Xlinker -l%)
release_build := swift build -c release $(SWIFT_FLAGS) \
	$(if $(on_linux),$(standalone) $(whole_program) -Xlinker $(CURDIR)/$(allocator))
# Development tools are built as an app is, so the benchmark measures what an app gets.
tools := .build/tools/release
tool_build := swift build -c release --scratch-path .build/tools $(SWIFT_FLAGS)
release_inputs := libraries $(if $(on_linux),$(allocator))
dist_name := lasso-$(shell uname -s | tr A-Z a-z)-$(shell uname -m)
tangles := gap overshoot run-up figure-eight star inner-loop laps retraced corner-loops spike band neck

.PHONY: demo play test test-integration test-threads lint release install dist bench calibrate calibrate-following fuzz docs examples libraries

demo: libraries
	swift build --product lasso $(SWIFT_FLAGS)
	.build/debug/lasso replay Traces/figure-eight.json Traces/rectangle.json

ifeq ($(on_linux),)
play:
	@echo "The playground runs only on Linux, since it needs Debian's civetweb and Leaflet. Use a Debian container, or try: make demo" >&2
	@exit 1
else
play: libraries
	swift build --product lasso $(SWIFT_FLAGS)
	.build/debug/lasso play $(ARGS)
endif

test: libraries
	swift test $(SWIFT_FLAGS)

# The pages in Chromium, PostGIS and GDAL, the docs' Swift, the Apple files, and a package that depends on this one.
test-integration: libraries
	@$(setup) browser databases
	LASSO_INTEGRATION=1 swift test $(SWIFT_FLAGS) --filter IntegrationTests

test-threads: libraries
	swift test --scratch-path .build/threads --sanitize=thread --filter 'Threads'

lint:
	@$(setup) lint
	Tools/scripts/lint

release: $(release_inputs)
	$(release_build) --product lasso

install: release
	install -d "$(DESTDIR)$(PREFIX)/bin"
	install $(lasso) "$(DESTDIR)$(PREFIX)/bin/lasso"

dist: release
	rm -rf .build/dist
	mkdir -p .build/dist/$(dist_name)
	cp -R $(lasso) README.md CHANGELOG.md LICENSE NOTICE docs Traces Examples .build/dist/$(dist_name)
	$(if $(on_linux),cp /usr/share/doc/libjemalloc-dev/copyright .build/dist/$(dist_name)/NOTICE.jemalloc)
	strip .build/dist/$(dist_name)/lasso
	tar -czf .build/dist/$(dist_name).tar.gz -C .build/dist $(dist_name)
	@echo "Wrote .build/dist/$(dist_name).tar.gz"

bench: libraries
	$(tool_build) --product Bench
	$(tools)/Bench $(FILE)

calibrate: libraries
	$(tool_build) --product Calibrate
	$(tools)/Calibrate $(FILE) >.build/FittedWeights.swift
	mv .build/FittedWeights.swift "$(WEIGHTS)"

calibrate-following: libraries
	$(tool_build) --product CalibrateFollowing
	$(tools)/CalibrateFollowing $(TRIALS) $(FILE) >.build/FittedCosts.swift
	mv .build/FittedCosts.swift "$(COSTS)"

fuzz:
	@$(setup) build
	Tools/scripts/fuzz $(SECONDS) $(TARGETS)

docs: libraries
	swift build $(SWIFT_FLAGS)
	Tools/scripts/build-docs

# Writes Traces/, Examples/ and the pictures in docs/ anew.
examples: release
	$(tool_build) --product MakeExamples
	$(tools)/MakeExamples
	$(lasso) replay --expect Traces --update
	$(lasso) render Examples/park.geojson Examples/search.json --center 52.1,5.3 --zoom 16 --size 840x480 \
		--scale 1.5 -o docs/images/park.png
	$(lasso) classify $(patsubst %,Traces/%.json,circle ellipse rectangle four-strokes triangle l-shaped-field \
		line neighbourhood) -o docs/images/shapes.png
	$(lasso) replay $(patsubst %,Traces/%.json,polygon edit reshape split avoid) --size 250x230 --scale 1.2 \
		-o docs/images/editing.png
	$(lasso) replay Examples/rough.json Traces/follow.json --onto Examples/town.geojson --size 410x400 --scale 1.5 \
		-o docs/images/follow.png
	$(lasso) repair $(tangles:%=Traces/%.json) --scale 1.5 -o docs/images/strokes.png
	$(lasso) repair Examples/fields.geojson --scale 1.5 -o docs/images/stored.png

$(allocator):
	@$(setup) standalone
	mkdir -p .build
	ld -r --whole-archive $$(ls /usr/lib/*/libjemalloc_pic.a | head -1) -o $@

libraries:
	@$(setup) build png $(if $(filter 1,$(LASSO_PLAY)),play)
