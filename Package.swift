// swift-tools-version: 6.2
import CompilerPluginSupport
import Foundation
import PackageDescription

/// The path to pixels and files is optimised in every configuration, so that debug builds of a user's tests stay quick.
let tuned: [SwiftSetting] = [
  .unsafeFlags(["-O", "-enforce-exclusivity=unchecked"]),
  // Kernels inline across files, and debug builds keep the bounds tests of `Stack`.
  .unsafeFlags(
    ["-whole-module-optimization", "-disable-batch-mode", "-num-threads", "2", "-assert-config", "Debug"],
    .when(configuration: .debug)),
]

/// Lets other modules inline a module's `package` declarations, which the compositor uses for every layer and edge.
let inlined: [SwiftSetting] = [.unsafeFlags(["-enable-cmo-everything"], .when(configuration: .release))]

#if arch(x86_64)
  let avx2: [SwiftSetting] = [.define("AVX2"), .unsafeFlags(["-Xcc", "-march=haswell", "-target-cpu", "haswell"])]
  let avx512: [SwiftSetting] = [
    .define("AVX512"), .unsafeFlags(["-target-cpu", "x86-64-v4"]),
    .unsafeFlags(["-march=x86-64-v4", "-mavx512vbmi2", "-mtune=znver4"].flatMap { ["-Xcc", $0] }),
  ]
#else
  let avx2: [SwiftSetting] = []
  let avx512: [SwiftSetting] = []
#endif

/// The folder of `/usr/lib` in which Debian keeps GLib for this architecture, such as `x86_64-linux-gnu`.
let multiarch: String =
  ((try? FileManager.default.contentsOfDirectory(atPath: "/usr/lib")) ?? []).sorted(by: >).first {
    FileManager.default.fileExists(atPath: "/usr/lib/\($0)/glib-2.0/include/glibconfig.h")
  } ?? "."

// Pango's pkg-config file has flags that SwiftPM warns of, so its folders are named here. GLib keeps one header
// among the libraries, whose place depends on the distribution and the architecture.
let textIncludes: [String] =
  ["pango-1.0", "glib-2.0", "harfbuzz", "freetype2", "cairo"].map { "-isystem/usr/include/\($0)" }
  + ["lib/\(multiarch)", "lib64", "lib"].map { "-isystem/usr/\($0)/glib-2.0/include" }

/// The toolchain's own SwiftSyntax, which lies beside the library that this manifest is running with.
let hostLibraries: String =
  String(decoding: FileHandle(forReadingAtPath: "/proc/self/maps")?.readDataToEndOfFile() ?? Data(), as: UTF8.self)
  .components(separatedBy: "\n").first { $0.contains("/pm/ManifestAPI/") }.map {
    $0.drop { $0 != "/" }.components(separatedBy: "/pm/")[0] + "/host"
  }
  ?? "."
let importingSyntax: [SwiftSetting] = [.unsafeFlags(["-I", hostLibraries])]
let linkingSyntax: [LinkerSetting] = [
  .unsafeFlags(["-L", hostLibraries, "-Xlinker", "-rpath", "-Xlinker", hostLibraries])
]
let optimised: [SwiftSetting] = [.unsafeFlags(["-O"])]

/// Set by `scripts/fuzz`. The macros are then left out, since their plugin cannot be linked with libFuzzer.
let isFuzzing: Bool = Context.environment["MULTIPLANE_FUZZ"] != nil

func linking(_ libraries: String...) -> [LinkerSetting] { libraries.map { .linkedLibrary($0) } }

/// The targets of one folder of `Sources`. Each lies in a folder of its own name, less the prefix `Multiplane`.
func group(_ folder: String, _ targets: [Target]) -> [Target] {
  for target in targets {
    let name: Substring = target.name.trimmingPrefix("Multiplane")
    target.path = "Sources/\(folder)/\(name.isEmpty ? target.name[...] : name)"
  }
  return targets
}

let cLibraries: [Target] = group(
  "Base",
  [
    .systemLibrary(name: "CCairo"),
    .systemLibrary(name: "CExpat"),
    .systemLibrary(name: "CZip"),
    .target(name: "CProcessor"),
    .target(name: "CSpawn"),
    .target(name: "CLocale", linkerSettings: linking("_FoundationICU")),
    .target(name: "CMarkdown", linkerSettings: linking("cmark-gfm", "cmark-gfm-extensions")),
    .target(name: "CSurroundings"),
    .target(
      name: "CText", cSettings: [.unsafeFlags(textIncludes)], linkerSettings: linking("cairo", "fontconfig", "hyphen")),
    .target(name: "CImageDecoders", linkerSettings: linking("png16", "jpeg", "webp", "webpdemux", "gif", "lcms2")),
    .target(name: "CImageEncoders", linkerSettings: linking("deflate", "jpeg", "webp", "imagequant")),
  ])

let base: [Target] = group(
  "Base",
  [
    .target(name: "MultiplaneSystem", dependencies: ["CSpawn"]),
    .target(name: "MultiplaneXML", dependencies: ["MultiplaneSystem", "CExpat"]),
    .target(name: "MultiplaneGeometry", swiftSettings: tuned),
    .target(name: "MultiplaneSpatial", dependencies: ["MultiplaneGeometry"]),
  ])

let rendering: [Target] = group(
  "Rendering",
  [
    .target(name: "MultiplanePixels", dependencies: ["CProcessor"], swiftSettings: tuned + inlined),
    // One folder of kernels, built three times: the other targets' are symbolic links.
    .target(name: "MultiplaneRaster", dependencies: ["MultiplanePixels"], swiftSettings: tuned),
    .target(name: "MultiplaneRasterAVX2", dependencies: ["MultiplanePixels"], swiftSettings: tuned + avx2),
    .target(name: "MultiplaneRasterAVX512", dependencies: ["MultiplanePixels"], swiftSettings: tuned + avx512),
    .target(
      name: "MultiplaneGraphics",
      dependencies: [
        "MultiplaneSystem", "MultiplaneGeometry", "MultiplanePixels", "CImageDecoders", "CCairo", "CText",
      ],
      swiftSettings: tuned),
    .target(name: "MultiplaneScene", dependencies: ["MultiplaneGraphics"], swiftSettings: tuned + inlined),
    .target(
      name: "MultiplaneCompositor",
      dependencies: [
        "MultiplaneScene", "MultiplaneRaster", "MultiplaneRasterAVX2", "MultiplaneRasterAVX512", "CProcessor",
      ], swiftSettings: tuned),
    .target(
      name: "MultiplaneExport", dependencies: ["MultiplaneCompositor", "CImageEncoders"],
      swiftSettings: tuned),
  ])

let frameworks: [Target] = group(
  "Frameworks",
  [
    .target(name: "MultiplaneLayers", dependencies: ["MultiplaneCompositor", "MultiplaneExport"]),
    .macro(name: "MultiplaneMacros", swiftSettings: importingSyntax, linkerSettings: linkingSyntax),
    .target(
      name: "MultiplaneHost",
      dependencies: ["MultiplaneLayers", "MultiplaneXML"] + (isFuzzing ? [] : ["MultiplaneMacros"])),
    .target(name: "MultiplaneCombine", dependencies: ["MultiplaneHost"]),
    .target(name: "MultiplaneFoundation", dependencies: ["MultiplaneHost", "CLocale", "CMarkdown"]),
    .target(name: "MultiplaneNetworking", dependencies: ["MultiplaneFoundation", "MultiplaneCombine"]),
    .target(name: "MultiplaneKit", dependencies: ["MultiplaneHost", "MultiplaneFoundation", "MultiplaneExport"]),
    .target(name: "MultiplaneWindow", dependencies: ["MultiplaneHost", "MultiplaneExport"]),
    .target(
      name: "MultiplaneViewCore", dependencies: ["MultiplaneCombine", "MultiplaneFoundation", "MultiplaneSpatial"]),
    .target(name: "MultiplaneControls", dependencies: ["MultiplaneViewCore"]),
    .target(name: "MultiplaneCharts", dependencies: ["MultiplaneViewCore"]),
    .target(
      name: "MultiplaneHosting",
      dependencies: ["MultiplaneControls", "MultiplaneKit", "MultiplaneWindow", "UniformTypeIdentifiers"]),
    .target(name: "MultiplaneAbsence", dependencies: ["MultiplaneHosting"]),
    .target(name: "MultiplaneData", dependencies: ["MultiplaneHosting"]),
  ])

let tools: [Target] = group(
  "Tools",
  [
    .target(name: "MultiplaneCAML", dependencies: ["MultiplaneLayers", "MultiplaneExport", "MultiplaneXML", "CZip"]),
    .target(name: "MultiplaneComparison", dependencies: ["MultiplaneExport"], swiftSettings: tuned),
    .target(name: "MultiplaneInspect", dependencies: ["MultiplaneExport", "MultiplaneHost"], swiftSettings: tuned),
    .target(name: "MultiplaneNames", dependencies: ["MultiplaneHost"]),
    .target(
      name: "MultiplaneTesting",
      dependencies: ["MultiplaneComparison", "MultiplaneInspect", "MultiplaneNames", "MultiplaneHosting"]),
    .target(
      name: "Multiplane", dependencies: ["MultiplaneCAML", "MultiplaneInspect", "MultiplaneNames", "MultiplaneHosting"]),
    .target(name: "MultiplaneProjects", dependencies: ["MultiplaneSystem"], swiftSettings: optimised),
    .target(name: "MultiplanePrograms", dependencies: ["MultiplaneSystem"]),
    .target(name: "MultiplaneSyntax", swiftSettings: optimised + importingSyntax, linkerSettings: linkingSyntax),
    .target(
      name: "MultiplaneBuilding",
      dependencies: ["MultiplanePrograms", "MultiplaneProjects", "MultiplaneSyntax", "MultiplaneXML"],
      exclude: ["Names/README.md"], resources: [.copy("Names/apple-names.txt")],
      swiftSettings: optimised + importingSyntax),
    .executableTarget(
      name: "MultiplaneBuildTool", dependencies: ["MultiplaneBuilding"], swiftSettings: importingSyntax),
    .target(
      name: "MultiplaneCommands",
      dependencies: [
        "MultiplaneCAML", "MultiplaneComparison", "MultiplaneInspect", "MultiplanePrograms", "MultiplaneWindow",
      ]),
    .target(
      name: "MultiplaneRuntime",
      dependencies: [
        "MultiplaneCommands", "MultiplaneHost", "MultiplaneCombine", "MultiplaneKit", "MultiplaneHosting",
        "MultiplaneNetworking", "CSurroundings",
      ]),
    .executableTarget(name: "MultiplaneTool", dependencies: ["MultiplaneCommands"]),
  ])

/// Apple's smaller frameworks, and those of devices and accounts, under their own names.
let services: [Target] = group(
  "Services",
  [
    ("os", []), ("OSLog", ["os"]), ("UniformTypeIdentifiers", []), ("CoreTransferable", ["UniformTypeIdentifiers"]),
    ("CryptoKit", ["MultiplaneSystem"]), ("CoreImage", ["MultiplaneKit"]), ("CoreLocation", ["MultiplaneHost"]),
    ("CoreMotion", []),
    ("CoreHaptics", []), ("UserNotifications", ["MultiplaneHost"]),
    ("AppIntents", ["MultiplaneControls", "UniformTypeIdentifiers"]),
    ("ActivityKit", []), ("WidgetKit", ["ActivityKit", "AppIntents", "MultiplaneHosting"]),
    ("AVFoundation", ["MultiplaneAbsence"]),
    ("AVKit", ["AVFoundation"]), ("Speech", ["AVFoundation"]), ("StoreKit", ["MultiplaneAbsence"]),
    ("MapKit", ["CoreLocation", "MultiplaneAbsence"]), ("WebKit", ["MultiplaneAbsence", "MultiplaneNetworking"]),
    ("PhotosUI", ["CoreTransferable", "MultiplaneAbsence"]), ("AuthenticationServices", ["MultiplaneAbsence"]),
    ("TipKit", ["MultiplaneAbsence"]),
  ].map { (name: String, dependencies: [Target.Dependency]) in
    .target(name: name, dependencies: dependencies)
  })

/// From the bottom up: each imports only those before it.
let modules: [Target] = base + rendering + frameworks + services + tools

/// Modules under Apple's names, so that existing files compile unchanged. Apple's platforms have the real ones.
let standIns: [Target] = group(
  "StandIns",
  [
    .target(name: "simd", dependencies: ["MultiplaneSpatial"]),
    .target(name: "Spatial", dependencies: ["MultiplaneSpatial"]),
    .target(name: "AppKit", dependencies: ["MultiplaneKit", "MultiplaneFoundation"]),
    .target(name: "Cocoa", dependencies: ["MultiplaneKit", "MultiplaneFoundation"]),
    .target(name: "SwiftData", dependencies: ["MultiplaneData"]),
    .target(name: "UIKit", dependencies: ["MultiplaneKit", "MultiplaneFoundation"]),
    .target(name: "SwiftUI", dependencies: ["MultiplaneHosting"]),
    .target(name: "Charts", dependencies: ["MultiplaneCharts"]),
    .target(name: "Combine", dependencies: ["MultiplaneCombine"]),
    .target(name: "CoreGraphics", dependencies: ["MultiplaneGraphics"]),
    .target(name: "QuartzCore", dependencies: ["MultiplaneLayers", "MultiplaneKit"]),
  ])

/// What Swift Testing imports beside the stand-ins. Only tests may link them.
let testingShims: [Target] = group(
  "StandIns", ["AppKit", "CoreGraphics", "CoreImage", "UIKit"].map { .target(name: "_Testing_" + $0) })

/// Those of the stand-ins and shims that have these names.
@MainActor func standIn(_ names: String...) -> [Target.Dependency] {
  (standIns + testingShims).map(\.name).filter(names.contains).map { .target(name: $0) }
}

/// A library for apps to ship. It is compiled as their own code is, and sees nothing of this package but the stand-ins.
let planes: Target = .target(
  name: "Planes", dependencies: standIn("SwiftUI", "QuartzCore"), path: "Sources/Frameworks/Planes",
  packageAccess: false)

let programs: [Target] = [
  .executableTarget(name: "Gallery", dependencies: ["Multiplane"], path: "Examples/Gallery"),
  .executableTarget(
    name: "SocialCards", dependencies: ["Multiplane"] + standIn("SwiftUI"), path: "Examples/SocialCards"),
  .executableTarget(
    name: "Benchmarks",
    dependencies: [
      "Multiplane", "MultiplaneKit", "MultiplanePrograms", "MultiplaneHosting", "MultiplaneCharts", "Planes",
    ],
    path: "Benchmarks", exclude: ["Inputs", "Peers"]),
]

/// The driver links only with libFuzzer, so `scripts/fuzz` asks for it.
let fuzzing: [Target] =
  [
    .target(
      name: "FuzzTargets", dependencies: ["MultiplaneCAML", "MultiplaneHost", "MultiplaneCommands"],
      path: "Fuzzing/Targets")
  ]
  + (isFuzzing ? [.executableTarget(name: "Fuzzer", dependencies: ["FuzzTargets"], path: "Fuzzing/Driver")] : [])

let tests: [Target] = [
  .testTarget(name: "GeometryTests", dependencies: ["MultiplaneGeometry"]),
  .testTarget(name: "GraphicsTests", dependencies: ["MultiplaneGraphics"]),
  .testTarget(name: "CombineTests", dependencies: ["MultiplaneCombine", "MultiplaneHost"]),
  .testTarget(
    name: "DataTests", dependencies: ["MultiplaneData"] + standIn("SwiftData", "SwiftUI", "_Testing_UIKit")),
  .testTarget(name: "SpatialTests", dependencies: ["MultiplaneSpatial"]),
  .testTarget(
    name: "CanvasTests", dependencies: ["MultiplaneHosting", "TestSupport"] + standIn("SwiftUI", "_Testing_UIKit")),
  .testTarget(name: "AssetTests", dependencies: ["MultiplaneHosting", "MultiplaneKit", "TestSupport"]),
  .testTarget(name: "FoundationTests", dependencies: ["MultiplaneFoundation", "TestSupport"]),
  .testTarget(name: "SymbolTests", dependencies: ["MultiplaneHost"]),
  .testTarget(name: "ExportTests", dependencies: ["MultiplaneExport"]),
  .target(name: "TestSupport", dependencies: ["MultiplaneCAML"], path: "Tests/TestSupport", swiftSettings: tuned),
  .executableTarget(name: "Stress", dependencies: ["TestSupport"], path: "Tests/Stress"),
  .testTarget(name: "CompositorTests", dependencies: ["TestSupport"]),
  .testTarget(
    name: "LayerTests", dependencies: ["TestSupport"] + standIn("QuartzCore")),
  .testTarget(name: "AnimationTests", dependencies: ["TestSupport"]),
  .testTarget(name: "DocumentTests", dependencies: ["TestSupport", "MultiplaneCommands"]),
  .testTarget(
    name: "KitTests",
    dependencies: ["TestSupport", "MultiplaneHost", "MultiplaneKit"]
      + standIn("UIKit", "AppKit", "_Testing_UIKit", "_Testing_AppKit")),
  .testTarget(name: "ControlTests", dependencies: ["MultiplaneHosting", "MultiplaneHost"]),
  .testTarget(
    name: "ViewTests",
    dependencies: ["TestSupport", "MultiplaneHost", "MultiplaneKit", "MultiplaneHosting"]
      + standIn("SwiftUI", "QuartzCore", "_Testing_UIKit", "_Testing_AppKit")),
  .testTarget(
    name: "ChartTests",
    dependencies: ["MultiplaneCharts", "MultiplaneHost", "MultiplaneTesting"]
      + standIn("Charts", "SwiftUI", "_Testing_UIKit"),
    exclude: ["__Snapshots__"]),
  .testTarget(
    name: "PlanesTests",
    dependencies: ["Planes", "MultiplaneHosting", "MultiplanePrograms", "MultiplaneTesting", "TestSupport"]
      + standIn("SwiftUI", "QuartzCore", "_Testing_UIKit"),
    exclude: ["Portable/__Snapshots__"]),
  .testTarget(name: "WindowTests", dependencies: ["MultiplaneWindow", "MultiplanePrograms", "TestSupport"]),
  .testTarget(
    name: "SnapshotTests",
    dependencies: ["Multiplane", "TestSupport", "MultiplaneCommands", "MultiplaneTesting"]
      + standIn("SwiftUI", "UIKit", "QuartzCore", "CoreGraphics", "_Testing_UIKit", "_Testing_CoreGraphics"),
    exclude: ["__Snapshots__", "Looks/__Snapshots__"]),
  .testTarget(
    name: "InspectTests",
    dependencies: ["TestSupport", "MultiplaneCommands", "MultiplaneHosting"] + standIn("SwiftUI")),
  .testTarget(
    name: "ServiceTests",
    dependencies: ["MultiplaneHosting", "TestSupport"] + services.map { .target(name: $0.name) }
      + standIn("_Testing_CoreImage")),
  .testTarget(name: "ProjectTests", dependencies: ["MultiplaneProjects"]),
  .testTarget(name: "BuildTests", dependencies: ["MultiplaneBuilding", "TestSupport"], swiftSettings: importingSyntax),
  .testTarget(name: "ProgramTests", dependencies: ["MultiplaneHost", "MultiplanePrograms", "TestSupport"]),
]

let package: Package = Package(
  name: "Multiplane",
  products: [
    .library(name: "Multiplane", targets: ["Multiplane"] + standIns.map(\.name)),
    .library(name: "MultiplaneTesting", targets: ["MultiplaneTesting"] + testingShims.map(\.name)),
    .library(name: "Planes", targets: ["Planes"]),
    // What the command links users' Swift files with.
    .library(
      name: "MultiplaneRuntime", type: .dynamic,
      targets: ["MultiplaneRuntime", "Multiplane", "Planes"] + (standIns + services).map(\.name)),
    .executable(name: "multiplane", targets: ["MultiplaneTool"]),
    .executable(name: "multiplane-build", targets: ["MultiplaneBuildTool"]),
  ]
    // Each is asked for by name, since other packages take `canImport(os)` and the like to mean Apple's platforms.
    + services.map { .library(name: $0.name, targets: [$0.name]) },
  targets: cLibraries + modules + standIns + testingShims + [planes] + programs + fuzzing + tests
)

// `make test` runs the optimised build. Its tests see inside these modules, and are themselves quicker left unoptimised.
let openToTests: [String] = ["Building", "Charts", "Export", "Host", "Window"].map { "Multiplane" + $0 } + ["Planes"]
for target: Target in package.targets where target.type == .test || openToTests.contains(target.name) {
  let flag: String = target.type == .test ? "-Onone" : "-enable-testing"
  target.swiftSettings = (target.swiftSettings ?? []) + [.unsafeFlags([flag], .when(configuration: .release))]
}

// Apple's platforms have the real frameworks, and are offered `Planes` alone.
#if !os(Linux)
  planes.dependencies = []
  planes.swiftSettings = nil
  package.platforms = [.iOS(.v18), .macOS(.v15)]
  package.products = [.library(name: "Planes", targets: ["Planes"])]
  package.targets = [
    planes,
    .testTarget(
      name: "PlanesTests", dependencies: ["Planes"], path: "Tests/PlanesTests/Portable", exclude: ["__Snapshots__"]),
  ]
#endif

// SwiftPM rebuilds a target only when a module that it names has changed, and a stale object fails to link or crashes.
// So each target is made to name all the modules that it reaches.
@MainActor func names(reachedBy target: Target) -> Set<String> {
  target.dependencies.reduce(into: []) { all, dependency in
    switch dependency {
    case .byNameItem(let name, _), .targetItem(let name, _):
      guard let module: Target = modules.first(where: { $0.name == name && $0.type == .regular }) else { return }
      if all.insert(name).inserted { all.formUnion(names(reachedBy: module)) }
    default: return
    }
  }
}

for target: Target in package.targets where target.type != .system {
  let others: [Target.Dependency] = target.dependencies.filter {
    names(reachedBy: .target(name: "", dependencies: [$0])).isEmpty
  }
  target.dependencies = others + names(reachedBy: target).sorted().map { .target(name: $0) }
}
