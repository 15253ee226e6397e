import MultiplaneSource
import MultiplaneSystem

/// What becomes of each `import`.
struct Frameworks {
  /// The modules that Multiplane has built.
  let built: Set<String>
  /// The folders that the files are in. A package's targets are compiled as one module, so importing one is dropped.
  let folders: Set<String>

  private static let toolchain: Set<String> = ["Swift", "Foundation", "Dispatch", "Observation", "Synchronization"]
  /// Whatever Multiplane has of these comes with every file.
  private static let implied: Set<String> = [
    "CoreText", "ImageIO", "CoreFoundation", "Darwin", "ObjectiveC", "PlaygroundSupport", "DeveloperToolsSupport",
    "SwiftUICore",
  ]
  private static let unsupported: Set<Substring> = Set(
    """
    ARKit AVFAudio AVFoundation AVKit Accelerate ActivityKit AppIntents AudioToolbox AuthenticationServices Charts \
    CloudKit Contacts CoreBluetooth CoreData CoreHaptics CoreImage CoreLocation CoreML CoreMedia CoreMotion CoreVideo \
    CryptoKit EventKit GLKit GameController GameKit GameplayKit HealthKit Intents LocalAuthentication MapKit \
    MediaPlayer MessageUI Metal MetalKit ModelIO MusicKit NaturalLanguage Network OSLog OpenGL OpenGLES PDFKit PassKit \
    PencilKit Photos PhotosUI QuickLook RealityKit SafariServices SceneKit Security Speech SpriteKit StoreKit \
    SwiftData TipKit UniformTypeIdentifiers UserNotifications Vision VisionKit WatchKit WeatherKit WebKit WidgetKit \
    os
    """.split(separator: " "))

  func canImport(_ name: String, on platform: Platform) -> Bool {
    if name == "UIKit" { return platform == .ios }
    if name == "AppKit" || name == "Cocoa" { return platform == .macos }
    return built.contains(name) || Frameworks.toolchain.contains(name) || Frameworks.implied.contains(name)
  }

  /// Returns the names of the modules that the file imports.
  func apply(to file: inout SourceFile) throws -> [String] {
    let source: Source = file.source
    var names: [String] = []
    for index: Int in source.outermost(in: source.tokens.indices) where source[index] == "import" {
      guard source[index - 1] != "." else { continue }
      let isScoped: Bool = ["struct", "class", "enum", "protocol", "typealias", "func", "var", "let"].contains(
        source[index + 1])
      let module: Int = index + (isScoped ? 2 : 1)
      var end: Int = module + 1
      while source[end] == "." { end += 2 }
      let name: String = source[module]
      names.append(name)
      if built.contains(name) || Frameworks.toolchain.contains(name) {
        // The stand-ins have no submodules.
        file.replace(index + 1..<end, with: name)
      } else if Frameworks.unsupported.contains(name[...]) {
        throw MultiplaneError(
          "\(name) is one of Apple's frameworks that Multiplane does not provide; it has SwiftUI, Core Animation, "
            + "Core Graphics, Combine, and part of UIKit and AppKit", file: file.path, line: source.tokens[index].line)
      } else if Frameworks.implied.contains(name) || folders.contains(name) {
        file.replace(index + 1..<end, with: "Foundation")
      }
    }
    return names
  }
}
