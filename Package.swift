// swift-tools-version: 6.2
import PackageDescription

let package: Package = Package(
  name: "Multiplane",
  targets: [
    .target(name: "MultiplaneGeometry"),
    .target(name: "MultiplanePixels"),

    // Graphics and its C libraries.
    .target(name: "MultiplaneGraphics", dependencies: ["MultiplaneGeometry", "MultiplanePixels"]),
    .testTarget(name: "GraphicsTests", dependencies: ["MultiplaneGraphics"]),

    .testTarget(name: "GeometryTests", dependencies: ["MultiplaneGeometry"]),

    // Export and its C libraries.
    .target(name: "MultiplaneExport", dependencies: ["MultiplaneGraphics"]),
    .testTarget(name: "ExportTests", dependencies: ["MultiplaneExport"]),
  ]
)
