// swift-tools-version: 6.2
import PackageDescription

let package: Package = Package(
  name: "Multiplane",
  targets: [
    .target(name: "MultiplaneGeometry"),
    .target(name: "MultiplanePixels"),

    // Graphics and its C libraries.
    .target(name: "MultiplaneGraphics", dependencies: ["MultiplaneGeometry", "MultiplanePixels", "CImageDecoders"]),
    .testTarget(name: "GraphicsTests", dependencies: ["MultiplaneGraphics"]),

    .testTarget(name: "GeometryTests", dependencies: ["MultiplaneGeometry"]),

    // Export and its C libraries.
    .target(
      name: "CImageDecoders",
      linkerSettings: ["png16", "jpeg", "webp", "webpdemux", "gif", "lcms2"].map { .linkedLibrary($0) }),
    .target(
      name: "CImageEncoders",
      linkerSettings: ["deflate", "jpeg", "webp", "imagequant"].map { .linkedLibrary($0) }),
    .target(name: "MultiplaneExport", dependencies: ["MultiplaneGraphics", "CImageEncoders"]),
    .testTarget(name: "ExportTests", dependencies: ["MultiplaneExport"]),
  ]
)
