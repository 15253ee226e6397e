/// A list's selection, without the type of its tags. Unlike a closure, it lets a row see that nothing has changed.
@MainActor
protocol RowSelecting {
  /// Nil for a row that cannot be selected.
  func isSelected(_ row: ContainerValues) -> Binding<Bool>?
}

struct ListSelection<Tag: Hashable>: RowSelecting {
  let chosen: Binding<Set<Tag>>
  let selectsMany: Bool

  func isSelected(_ row: ContainerValues) -> Binding<Bool>? {
    guard !row[RowTrait.IsUnselectable.self], let tag: Tag = row.tag(for: Tag.self) else { return nil }
    return Binding(
      get: { chosen.wrappedValue.contains(tag) },
      set: { _ in chosen.wrappedValue = selectsMany ? chosen.wrappedValue.symmetricDifference([tag]) : [tag] })
  }
}
