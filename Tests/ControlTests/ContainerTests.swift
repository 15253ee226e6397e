import MultiplaneHosting
import Testing

private struct Closer: View {
  @Environment(\.dismiss) var dismiss

  var body: some View { Button("Close") { dismiss() } }
}

@MainActor struct NavigationTests {
  @Test func linksPushAndTheBackButtonPops() throws {
    let path = Shared([Int]())
    let (_, warnings) = try Warnings.collect {
      let stage = show {
        NavigationStack(path: path.binding) {
          List {
            NavigationLink("Seven", value: 7)
            NavigationLink("About") { Closer().navigationTitle("Details") }
          }
          .navigationTitle("Home")
          .navigationDestination(for: Int.self) { NavigationLink("After \($0)", value: $0 + 1) }
        }
      }
      try stage.use("Seven")
      try stage.use("After 7")
      #expect(path.value == [7, 8] && Set(stage.labels) == ["Back", "After 8"])
      try stage.use("Back")
      #expect(path.value == [7])
      path.value = []
      stage.advance(by: 2)
      try stage.use("About")
      #expect(Set(stage.labels) == ["Back", "Details", "Close"])
      try stage.use("Close")
      #expect(Set(stage.labels) == ["Home", "Seven", "About"])
    }
    #expect(warnings == [])
  }

  @Test func toolbarItemsTakeTheirPlacesAndFollowState() throws {
    let count = Shared(0)
    let stage = show {
      NavigationView {
        Color.red.accessibilityLabel("Content").navigationBarTitle("Count \(count.value)", displayMode: .inline)
          .toolbar {
            ToolbarItem(placement: .navigationBarLeading) { Text("Left") }
            ToolbarItem { Button("Add", systemImage: "plus") { count.value += 1 } }
          }
      }
    }
    try stage.use("Add")
    #expect(try stage.element("Count 1").frame.midX == 200)
    #expect(try stage.element("Left").frame.minX == 28 && abs(stage.element("Add").frame.midX - 362) < 0.01)
    #expect(try stage.element("Content").frame == CGRect(x: 0, y: 54, width: 400, height: 746))
  }
}

@MainActor struct TabTests {
  struct Counter: View {
    @State var count = 0

    var body: some View { Button("Count \(count)") { count += 1 } }
  }

  @Test func aTabKeepsItsStateWhileAnotherIsShown() throws {
    let stage = show {
      TabView {
        Counter().tabItem { Label("First", systemImage: "star") }
        Tab("Second", systemImage: "heart") { Text("Other") }
      }
    }
    try stage.use("Count 0")
    try stage.use("Second")
    #expect(stage.labels == ["Other", "First", "Second"])
    try stage.use("First")
    try stage.use("Count 1")
    #expect(stage.labels.first == "Count 2")
  }

  func story(_ page: Shared<Int>) -> Stage {
    show {
      TabView(selection: page.binding) {
        ForEach(0..<3) { index in
          GeometryReader { Text("\(index) at \(Int($0.frame(in: .global).minX.rounded()))") }
        }
      }
      .tabViewStyle(.page(indexDisplayMode: .never))
    }
  }

  @Test func pagesReadTheirPlaceInEveryFrameOfASwipe() {
    let page = Shared(0)
    let stage = story(page)
    #expect(stage.labels == ["0 at 0"])
    stage.send(.touch(Touch(.began, at: CGPoint(x: 350, y: 400))))
    for x in [300, 100] {
      stage.advance(by: 0.5)
      stage.send(.touch(Touch(.moved, at: CGPoint(x: x, y: 400))))
      #expect(stage.labels == ["0 at \(x - 350)", "1 at \(x + 50)"])
    }
    stage.send(.touch(Touch(.ended, at: CGPoint(x: 100, y: 400))))
    stage.advance(by: 0.1)
    // What is left of the last 150 points, by a critically damped spring of 0.35 s.
    let phase = 2 * Double.pi / 0.35 * 0.1
    #expect(stage.labels.last == "1 at \(Int((150 * (1 + phase) * exp(-phase)).rounded()))")
    stage.advance(by: 2)
    #expect(page.value == 1 && stage.labels == ["1 at 0"])
  }

  @Test func aShortSwipeOrOnePastTheEndGoesBack() throws {
    let page = Shared(2)
    let stage = story(page)
    try stage.drag("2 at 0", x: 60)
    try stage.drag("2 at 0", x: -300)
    #expect(page.value == 2 && stage.labels == ["2 at 0"])
    page.value = 0
    #expect(stage.labels == ["0 at 0"])
  }
}

@MainActor struct ListTests {
  @Test func rowsAreDeletedAndMoved() throws {
    let names = Shared(["a", "b", "c", "d"])
    let stage = show {
      List {
        Section("Letters") {
          ForEach(names.value, id: \.self) { Text($0) }
            .onDelete { names.value.remove(atOffsets: $0) }
            .onMove { names.value.move(fromOffsets: $0, toOffset: $1) }
        }
      }
    }
    try stage.drag("b", x: -30)
    try stage.use("Delete")
    #expect(stage.labels == ["Letters", "a", "c", "d"])
    let (start, end) = try (stage.element("a").activationPoint, stage.element("d").activationPoint)
    stage.send(.touch(Touch(.began, at: start)))
    stage.advance(by: 0.6)
    stage.send(.touch(Touch(.moved, at: end)))
    stage.send(.touch(Touch(.ended, at: end)))
    #expect(names.value == ["c", "d", "a"])
  }

  @Test func aTapAnywhereInARowActsOrSelects() throws {
    let (count, selection) = (Shared(0), Shared(String?.none))
    let stage = show {
      List(selection: selection.binding) {
        Button("Act") { count.value += 1 }
        Text("Pick").tag("picked")
      }
    }
    for label in ["Act", "Pick"] { stage.tap(at: CGPoint(x: 350, y: try stage.element(label).frame.midY)) }
    #expect(count.value == 1 && selection.value == "picked")
  }

  @Test func aSearchFieldFiltersRowsThatKeepTheirTags() throws {
    let (query, selection) = (Shared(""), Shared(String?.none))
    let stage = show {
      List(selection: selection.binding) {
        ForEach(["ant", "bee"].filter { $0.hasPrefix(query.value) }, id: \.self) { Text($0) }.onDelete { _ in }
      }
      .searchable(text: query.binding)
    }
    try stage.use("Search")
    stage.type("b")
    try stage.use("bee")
    #expect(Set(stage.labels) == ["Search", "Close", "bee"] && selection.value == "bee")
  }

  @Test func swipeActionsOnOneEdgeAddUp() throws {
    let selection = Shared(String?.none)
    let stage = show {
      List(["row"], id: \.self, selection: selection.binding) {
        Text($0).swipeActions { Button("Pin") {} }.swipeActions { Button("Mute") {} }
      }
    }
    try stage.use("row")
    #expect(selection.value == "row")
    try stage.drag("row", x: -100)
    #expect(try stage.element("Mute").frame.maxX == stage.element("Pin").frame.minX)
  }

  @Test func aRowThatLooksTheSameRunsItsLatestActions() throws {
    let (number, log) = (Shared(1), Shared([String]()))
    let stage = show {
      let captured = number.value
      List {
        Button("row") { log.value.append("tap \(captured)") }
          .swipeActions { Button("Pin") { log.value.append("pin \(captured)") } }
      }
    }
    number.value = 2
    stage.advance(by: 1)
    try stage.use("row")
    try stage.drag("row", x: -100)
    try stage.use("Pin")
    #expect(log.value == ["tap 2", "pin 2"])
  }

  @Test(arguments: [true, false]) func aFullSwipePressesTheFirstButton(isAllowed: Bool) {
    let log = Shared([String]())
    let stage = show {
      List {
        Text("row").swipeActions(allowsFullSwipe: isAllowed) {
          Button("Pin") { log.value.append("pin") }
          Button("Mute") { log.value.append("mute") }
        }
      }
    }
    let y = stage.accessibilityElements[0].frame.midY
    stage.drag(from: CGPoint(x: 370, y: y), to: CGPoint(x: 30, y: y))
    stage.advance(by: 2)
    #expect(log.value == (isAllowed ? ["pin"] : []) && stage.labels.contains("Pin") != isAllowed)
  }

  @Test func aSearchFieldSubmitsOnlyToSearchHandlers() throws {
    let log = Shared([String]())
    let stage = show {
      Text("results").searchable(text: .constant("")).onSubmit(of: .search) { log.value.append("search") }
        .onSubmit { log.value.append("text") }
    }
    try stage.use("Search")
    stage.type("\n")
    #expect(log.value == ["search"])
  }

  @Test func aTreeOpensOneBranchAtATime() throws {
    struct Item: Identifiable {
      let id: String
      var children: [Item]?
    }
    let tree = [Item(id: "a", children: [Item(id: "b", children: [Item(id: "c")])]), Item(id: "d")]
    let stage = show { List(tree, children: \.children) { Text($0.id) } }
    #expect(stage.labels == ["a", "d"])
    try stage.use("a")
    try stage.use("b")
    #expect(stage.labels == ["a", "b", "c", "d"])
    #expect(try stage.element("c").frame.minX - stage.element("d").frame.minX == 40)
  }

  @Test func aShareLinkWarnsOnlyWhenItIsTapped() throws {
    let (stage, before) = Warnings.collect { show { ShareLink("Send", item: "text") } }
    #expect(try before == [] && Warnings.collect { try stage.use("Send") }.warnings == ["sharing is not supported"])
  }

  @Test func aDisclosureGroupOpens() throws {
    let stage = show { Form { DisclosureGroup("More") { LabeledContent("Size", value: "9") } } }
    #expect(stage.labels == ["More"])
    try stage.use("More")
    #expect(stage.labels == ["More", "Size", "9"])
  }
}

@MainActor struct PresentationTests {
  @Test func aSheetCoversItsPresenterAndMayPresentAnAlert() throws {
    let (hasSheet, hasAlert, dismissals) = (Shared(false), Shared(false), Shared(0))
    let (_, warnings) = try Warnings.collect {
      let stage = show {
        Button("Show") { hasSheet.value = true }
          .sheet(isPresented: hasSheet.binding, onDismiss: { dismissals.value += 1 }) {
            Closer()
            Button("Warn") { hasAlert.value = true }.alert("Careful", isPresented: hasAlert.binding) {}
          }
      }
      try stage.use("Show")
      #expect(stage.labels == ["Close", "Warn"])
      try stage.use("Warn")
      #expect(stage.labels == ["Careful", "OK"])
      try stage.use("OK")
      try stage.use("Close")
      #expect(stage.labels == ["Show"] && !hasSheet.value && !hasAlert.value && dismissals.value == 1)
    }
    #expect(warnings == [])
  }

  @Test func aSheetIsOpaqueAsItRises() throws {
    let isShown = Shared(false)
    let stage = show { Color.black.sheet(isPresented: isShown.binding) { Color.white } }
    stage.advance(by: 1)
    isShown.value = true
    stage.advance(by: 0.1)
    #expect(try stage.bitmap().pixels.last == 0xFFFF_FFFF)
  }

  @Test func aSheetRestsAtItsDetentAndIsDraggedAway() throws {
    let isShown = Shared(true)
    let stage = show {
      EmptyView().sheet(isPresented: isShown.binding) {
        Color.red.accessibilityLabel("Card").presentationDetents([.height(200)])
      }
    }
    stage.advance(by: 2)
    // It shrinks to 96% to leave 8 points at its sides, and rises as far.
    let card = try stage.element("Card").frame
    #expect(abs(card.minY - 600) < 0.01 && abs(card.height - 192) < 0.01)
    try stage.drag("Card", y: 95)
    #expect(!isShown.value)
  }
}
