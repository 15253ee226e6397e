import Foundation

enum Subcommand: String, CaseIterable {
  case render, play, convert, bench, inspect, snapshot, diff

  var synopsis: String {
    let operands: [Subcommand: String] = [
      .render: "INPUT -o OUT", .convert: "INPUT -o OUT.ca", .snapshot: "INPUT --references DIR",
      .diff: "EXPECTED ACTUAL",
    ]
    return "multiplane \(rawValue) \(operands[self] ?? "INPUT") [flags]"
  }

  var summary: String {
    switch self {
    case .render: "Draws a picture or a film."
    case .convert: "Saves the layers, with their animations, states and pictures, as a .ca folder."
    case .play: "Opens a live window, which reloads when the input is saved. The ? key lists its keys."
    case .bench: "Times frames, from setting the clock to the last pixel. Frame i of N is at i·S/N seconds."
    case .inspect: "Lists the layers, says why each that is not seen is not, and points out classic mistakes."
    case .snapshot: "Holds every preview against its stored picture. One that is missing is recorded, and fails."
    case .diff: "Says where two pictures differ, and by how much."
    }
  }

  var flags: [Flag] {
    let common: [Flag] = [
      .size, .scale, .background, .time, .script, .state, .preview, .entry, .platform, .assets, .appearance, .edges,
      .threads, .strict,
    ]
    return switch self {
    case .render: [.output, .duration, .fps, .range, .shard] + common
    case .convert: [.output, .size, .scale, .time, .script, .preview, .entry, .platform, .assets, .appearance, .strict]
    case .play: [.record, .duration] + common
    case .bench: [.frames, .duration, .json, .save] + common
    case .inspect: [.at, .json, .output] + common
    case .snapshot: [.references, .recordAnew, .tolerance] + common
    case .diff: [.output, .tolerance]
    }
  }

  func meaning(of flag: Flag) -> String {
    switch (self, flag) {
    case (.convert, .output): "also -o: a name that ends in .ca"
    case (.inspect, .output): "also -o: report.html, or exploded.png for the layers pulled apart"
    case (.snapshot, .preview): "only this preview, by its name or its number from 1 (all)"
    case (.diff, .output): "also -o: a picture that marks the pixels that differ"
    default: flag.help.meaning
    }
  }

  var help: String {
    let rows: [String] = flags.map { flag in
      "  " + "\(flag.name) \(flag.help.value ?? "")".padding(toLength: 25, withPad: " ", startingAt: 0)
        + meaning(of: flag)
    }
    return ([synopsis, summary] + rows).joined(separator: "\n")
  }
}
