import Multiplane

/// One thing that a layer can show, on a card of 160 points.
struct Feature: Sendable {
  let name: String
  let properties: String
  let build: @Sendable () -> [CALayer]
}

extension Feature {
  static let all: [Feature] = pictures + drawing + kinds + effects

  private static let pictures: [Feature] = [
    Feature(name: "Gravity", properties: "`contentsGravity`, `contentsScale`, `contentsRect`") {
      [CALayerContentsGravity.resize, .resizeAspect, .resizeAspectFill, .center].enumerated().map { index, gravity in
        place(CALayer(), 8 + CGFloat(index % 2) * 76, 8 + CGFloat(index / 2) * 76, 68, 68) {
          ($0.contents, $0.contentsGravity, $0.contentsScale, $0.masksToBounds, $0.borderWidth) = (
            landscape, gravity, 2, true, 1
          )
          if gravity == .center { $0.contentsRect = CGRect(x: 0.5, y: 0, width: 0.4, height: 0.6) }
        }
      }
    },
    Feature(name: "Nine slices", properties: "`contentsCenter`") {
      let button: CGImage? = picture(width: 40, height: 40, scale: 2) {
        ($0.backgroundColor, $0.cornerRadius, $0.borderWidth, $0.borderColor) = (Palette.yellow, 16, 5, Palette.orange)
      }
      return [CGRect(x: 10, y: 10, width: 140, height: 40), CGRect(x: 10, y: 60, width: 70, height: 90)].map { frame in
        place(CALayer()) {
          ($0.frame, $0.contents, $0.contentsScale) = (frame, button, 2)
          $0.contentsCenter = CGRect(x: 0.5, y: 0.5, width: 0, height: 0)
        }
      }
    },
    Feature(name: "Sampling", properties: "`magnificationFilter`; a fine pattern at a tenth of its size") {
      let tiny: CGImage? = picture(width: 12, height: 8) { $0.contents = landscape }
      let rings: CGImage? = picture(width: 1440, height: 800) { sheet in
        sheet.backgroundColor = .white
        sheet.sublayers = (1...160).map { ring in
          let radius: CGFloat = 66 * CGFloat(ring).squareRoot()
          return place(CALayer(), 720 - radius, 400 - radius, 2 * radius, 2 * radius) {
            ($0.cornerRadius, $0.borderWidth) = (radius, 1090 / radius)
          }
        }
      }
      return [
        place(CALayer(), 8, 8, 70, 56) { ($0.contents, $0.magnificationFilter) = (tiny, .nearest) },
        place(CALayer(), 82, 8, 70, 56) { $0.contents = tiny },
        place(CALayer(), 8, 72, 144, 80) { $0.contents = rings },
      ]
    },
  ]

  private static let drawing: [Feature] = [
    Feature(name: "Drawing", properties: "`draw(in:)`, `CGContext`") {
      [
        place(Dial()) {
          $0.contentsScale = 2
          $0.setNeedsDisplay()
        }
      ]
    },
    Feature(name: "Text", properties: "`CATextLayer`: wrapping, attributed runs, right to left, emoji, truncation") {
      let text: NSMutableAttributedString = NSMutableAttributedString(
        string: "Layers keep their ", attributes: [.font: CTFontCreateWithName("SF Pro" as CFString, 19, nil)])
      text.append(
        NSAttributedString(
          string: "depth 🎲",
          attributes: [
            .font: CTFontCreateWithName("Times-BoldItalic" as CFString, 24, nil), .foregroundColor: Palette.red,
          ]))
      func line(_ string: String, y: CGFloat) -> CALayer {
        place(CATextLayer(), 10, y, 140, 28) {
          ($0.string, $0.fontSize, $0.foregroundColor, $0.truncationMode) = (string, 18, Palette.blue, .end)
        }
      }
      return [
        place(CATextLayer(), 10, 10, 140, 80) { ($0.string, $0.isWrapped) = (text, true) },
        line("مرحبا بالعالم", y: 90),
        line("A line that is too long", y: 122),
      ]
    },
  ]

  private static let kinds: [Feature] = [
    Feature(name: "Shapes", properties: "`CAShapeLayer`: fill rule, joins, dashes, `strokeEnd`") {
      let star: CGMutablePath = CGMutablePath()
      star.addLines(
        between: (0..<5).map {
          CGPoint(x: 0, y: -50).applying(CGAffineTransform(rotationAngle: 0.8 * .pi * CGFloat($0)))
        }, transform: CGAffineTransform(translationX: 80, y: 80))
      star.closeSubpath()
      return [
        place(CAShapeLayer()) {
          ($0.path, $0.fillColor, $0.fillRule) = (star, Palette.yellow, .evenOdd)
          ($0.strokeColor, $0.lineWidth, $0.lineJoin) = (Palette.orange, 4, .round)
        },
        place(CAShapeLayer()) {
          ($0.path, $0.fillColor) = (CGPath(ellipseIn: $0.bounds.insetBy(dx: 14, dy: 14), transform: nil), nil)
          ($0.strokeColor, $0.lineWidth, $0.lineCap, $0.lineDashPattern, $0.strokeEnd) = (
            Palette.blue, 7, .round, [12, 14], 0.75
          )
        },
      ]
    },
    Feature(name: "Gradients", properties: "`CAGradientLayer`: axial, radial, conic") {
      [CAGradientLayerType.radial, .conic, .axial].enumerated().map { index, type in
        place(CAGradientLayer(), index == 1 ? 84 : 8, index == 2 ? 84 : 8, index == 2 ? 144 : 68, 68) {
          ($0.type, $0.colors, $0.cornerRadius) = (type, Palette.rainbow, 14)
          ($0.startPoint, $0.endPoint) = (type == .axial ? .zero : CGPoint(x: 0.5, y: 0.5), CGPoint(x: 1, y: 1))
        }
      }
    },
    Feature(name: "Replicas", properties: "`CAReplicatorLayer`: `instanceTransform` and colour offsets") {
      [
        place(CAReplicatorLayer()) {
          ($0.instanceCount, $0.instanceTransform) = (14, CATransform3DMakeRotation(.pi / 7, 0, 0, 1))
          ($0.instanceColor, $0.instanceRedOffset, $0.instanceBlueOffset) = (color(0, 0.4, 1), 0.075, -0.075)
          $0.addSublayer(place(CALayer(), 73, 10, 14, 42) { ($0.backgroundColor, $0.cornerRadius) = (.white, 7) })
        }
      ]
    },
    Feature(name: "Scrolling", properties: "`CAScrollLayer`") {
      [
        place(CAScrollLayer(), 20, 20, 120, 120) {
          $0.addSublayer(place(CALayer(), 0, 0, 300, 200) { $0.contents = landscape })
          $0.scroll(to: CGPoint(x: 90, y: 30))
        }
      ]
    },
  ]

  private static let effects: [Feature] = [
    Feature(name: "Shadows", properties: "from alpha, and from `shadowPath`") {
      [
        place(CATextLayer(), 16, 6, 140, 60) {
          ($0.string, $0.font, $0.fontSize, $0.foregroundColor) = (
            "Lift", "SFPro-Bold" as CFTypeRef, 54, Palette.orange
          )
          ($0.shadowOpacity, $0.shadowOffset) = (0.6, CGSize(width: 3, height: 5))
        },
        place(CALayer(), 30, 84, 100, 44) {
          ($0.backgroundColor, $0.cornerRadius, $0.shadowOpacity, $0.shadowRadius) = (.white, 8, 0.6, 6)
          $0.shadowPath = CGPath(ellipseIn: CGRect(x: -6, y: 40, width: 112, height: 20), transform: nil)
        },
      ]
    },
    Feature(name: "Corners", properties: "circular, continuous, `maskedCorners`, oversized") {
      (0..<4).map { index in
        place(CALayer(), 8 + CGFloat(index % 2) * 76, 8 + CGFloat(index / 2) * 76, 68, 68) {
          ($0.backgroundColor, $0.borderWidth, $0.cornerRadius) = (Palette.rainbow[index + 1], 3, index == 3 ? 50 : 21)
          if index == 1 { $0.cornerCurve = .continuous }
          if index == 2 { $0.maskedCorners = [.layerMinXMinYCorner, .layerMaxXMaxYCorner] }
        }
      }
    },
    Feature(name: "Group opacity", properties: "`allowsGroupOpacity` on and off; `shouldRasterize` at a low scale") {
      (0..<3).map { index in
        place(CALayer(), 10, 10 + CGFloat(index) * 50, 90, 40) {
          ($0.backgroundColor, $0.opacity, $0.allowsGroupOpacity) = (Palette.red, index == 2 ? 1 : 0.5, index == 0)
          ($0.shouldRasterize, $0.rasterizationScale) = (index == 2, 0.2)
          $0.addSublayer(place(CALayer(), 55, 4, 85, 32) { ($0.backgroundColor, $0.cornerRadius) = (Palette.blue, 16) })
        }
      }
    },
    Feature(name: "Masks", properties: "`mask`, from text") {
      [
        place(CAGradientLayer()) {
          $0.colors = Palette.rainbow
          $0.mask = place(CATextLayer(), 0, 10) {
            ($0.string, $0.font, $0.fontSize, $0.alignmentMode) = ("3D", "SFPro-Black" as CFTypeRef, 104, .center)
          }
        }
      ]
    },
    Feature(name: "Blend modes", properties: "`compositingFilter`: multiply, screen, difference, hue") {
      [place(CALayer(), 8, 8, 144, 144) { $0.contents = landscape }]
        + ["multiply", "screen", "difference", "hue"].enumerated().map { index, mode in
          place(CALayer(), 14 + CGFloat(index) * 34, 20, 30, 120) {
            ($0.backgroundColor, $0.cornerRadius, $0.compositingFilter) = (Palette.orange, 15, mode + "BlendMode")
          }
        }
    },
    Feature(name: "Filters", properties: "blur, saturation, brightness, contrast, hue, inversion, a sepia matrix") {
      let sepia: [Double] = [0.39, 0.77, 0.19, 0, 0, 0.35, 0.69, 0.17, 0, 0, 0.27, 0.53, 0.13, 0, 0, 0, 0, 0, 1, 0]
      let filters: [CAFilter] = [
        filter("gaussianBlur", "inputRadius", 2), filter("colorSaturate", "inputAmount", 0),
        filter("colorBrightness", "inputAmount", -0.3), filter("colorContrast", "inputAmount", 2),
        filter("colorHueRotate", "inputAngle", 2), filter("colorInvert"),
        filter("colorMatrix", "inputColorMatrix", sepia),
      ]
      return filters.enumerated().map { index, filter in
        place(CALayer(), 8 + CGFloat(index % 3) * 50, 8 + CGFloat(index / 3) * 50, 44, 44) {
          ($0.contents, $0.filters) = (landscape, [filter])
        }
      }
    },
    Feature(name: "Frosted glass", properties: "`backgroundFilters`") {
      [
        place(CALayer(), 8, 8, 144, 144) { $0.contents = landscape },
        place(CALayer(), 0, 44, 160, 64) {
          ($0.backgroundColor, $0.cornerRadius, $0.borderWidth, $0.borderColor) = (color(1, 1, 1, 0.2), 20, 1, .white)
          $0.backgroundFilters = [filter("gaussianBlur", "inputRadius", 7)]
        },
      ]
    },
  ]
}

private final class Dial: CALayer {
  override func draw(in ctx: CGContext) {
    ctx.translateBy(x: bounds.midX, y: bounds.midY)
    for (index, color): (Int, CGColor) in Palette.rainbow.enumerated() {
      ctx.move(to: .zero)
      ctx.addArc(center: .zero, radius: 40 + 6 * CGFloat(index), startAngle: 0, endAngle: 0.95, clockwise: false)
      ctx.setFillColor(color)
      ctx.fillPath()
      ctx.rotate(by: .pi / 3)
    }
  }
}
