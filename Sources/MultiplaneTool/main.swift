import Foundation
import MultiplaneCommands

let console: Console = Console(
  output: { print($0) }, errors: { try? FileHandle.standardError.write(contentsOf: Data(($0 + "\n").utf8)) })
exit(Program.run(Array(CommandLine.arguments.dropFirst()), console: console))
