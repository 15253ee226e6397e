// Remakes the gallery page and the README's pictures, in the folder that it is given.

import Multiplane

/// The feature flat, and beside it in perspective, crossed by a sheet of glass.
func stage(_ feature: Feature) -> CALayer {
  func card(x: CGFloat) -> CALayer {
    place(CALayer(), x, 20) { ($0.backgroundColor, $0.sublayers) = (Palette.paper, feature.build()) }
  }
  return place(CALayer(), 0, 0, 400, 200) { root in
    root.backgroundColor = Palette.night
    let camera: CALayer = place(CALayer(), 200, 0, 200, 200) { $0.sublayerTransform = perspective(300) }
    camera.addSublayer(
      place(CATransformLayer(), 0, 0, 200, 200) { space in
        space.transform = CATransform3DScale(CATransform3DMakeRotation(0.8, 0.4, 1, 0.1), 0.85, 0.85, 0.85)
        let glass: CALayer = place(CALayer(), 15, 110, 170, 80) {
          ($0.backgroundColor, $0.transform) = (color(0.4, 0.8, 1, 0.45), CATransform3DMakeRotation(1.2, 1, 0, 0))
        }
        space.sublayers = [card(x: 20), glass]
      })
    root.sublayers = [card(x: 20), camera]
  }
}

let docs: URL = URL(fileURLWithPath: CommandLine.arguments.dropFirst().first ?? "docs")
let images: URL = docs.appendingPathComponent("images")
try FileManager.default.createDirectory(at: images, withIntermediateDirectories: true)

var page: String = """
  # Gallery

  What a layer can show: each flat, and then in perspective with a sheet of glass through it. `make pictures` makes this
  page from [Examples/Gallery/Features.swift](../Examples/Gallery/Features.swift).

  | Feature | Picture |
  |---|---|

  """
for feature: Feature in Feature.all {
  let file: String = feature.name.lowercased().replacingOccurrences(of: " ", with: "-") + ".png"
  try LayerRenderer().image(of: stage(feature)).write(to: images.appendingPathComponent(file))
  page += "| **\(feature.name)**<br>\(feature.properties) | ![\(feature.name)](images/\(file)) |\n"
}
try page.write(to: docs.appendingPathComponent("gallery.md"), atomically: true, encoding: .utf8)
try LayerRenderer().write(
  Film(duration: FoldingCube.period, framesPerSecond: 25), of: FoldingCube.make(),
  to: images.appendingPathComponent("folding-cube.gif"))
print("Wrote \(docs.relativePath)/gallery.md and \(images.relativePath)")
