// swift-tools-version: 6.2
import Foundation
import PackageDescription

/// The folder of `/usr/lib` in which Debian keeps GLib for this architecture, such as `x86_64-linux-gnu`.
let multiarch: String =
  ((try? FileManager.default.contentsOfDirectory(atPath: "/usr/lib")) ?? []).sorted(by: >).first {
    FileManager.default.fileExists(atPath: "/usr/lib/\($0)/glib-2.0/include/glibconfig.h")
  } ?? "."

let package: Package = Package(
  name: "Multiplane",
  targets: [
    .target(name: "MultiplaneGeometry"),
    .target(name: "MultiplanePixels"),

    // Graphics and its C libraries.
    .systemLibrary(name: "CCairo"),
    // Pango's pkg-config file has flags that SwiftPM warns of, so its folders are named here. GLib keeps one header
    // among the libraries, whose place depends on the distribution and the architecture.
    .target(
      name: "CText",
      cSettings: [
        .unsafeFlags(
          ["pango-1.0", "glib-2.0", "harfbuzz", "freetype2", "cairo"].map { "-isystem/usr/include/\($0)" }
            + ["lib/\(multiarch)", "lib64", "lib"].map { "-isystem/usr/\($0)/glib-2.0/include" })
      ],
      linkerSettings: [.linkedLibrary("cairo"), .linkedLibrary("fontconfig")]),
    .target(
      name: "MultiplaneGraphics",
      dependencies: ["MultiplaneGeometry", "MultiplanePixels", "CImageDecoders", "CCairo", "CText"]),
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
