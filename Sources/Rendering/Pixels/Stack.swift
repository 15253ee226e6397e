import CProcessor

/// A growable list of plain values, for scratch space in hot loops.
///
/// Unlike `Array` it has no reference count, no uniqueness test and, in release builds, no bounds test. Worker
/// threads read each other's stacks, and would otherwise contend for those counts.
@usableFromInline package struct Stack<Element: BitwiseCopyable>: ~Copyable {
  @usableFromInline var base: UnsafeMutablePointer<Element>
  @usableFromInline var capacity: Int
  @usableFromInline package internal(set) var count: Int = 0

  @inlinable package init(capacity: Int = 16) {
    base = .allocate(capacity: capacity)
    self.capacity = capacity
  }

  @inlinable deinit { base.deallocate() }

  @inlinable package var indices: Range<Int> { Range(uncheckedBounds: (0, count)) }

  @inlinable package subscript(index: Int) -> Element {
    @inline(__always) unsafeAddress {
      assert(index >= 0 && index < count)
      return UnsafePointer(base + index)
    }
    @inline(__always) unsafeMutableAddress {
      assert(index >= 0 && index < count)
      return base + index
    }
  }

  @inlinable @inline(__always) package mutating func append(_ element: Element) {
    if count == capacity { grow(to: count + 1) }
    (base + count).initialize(to: element)
    count &+= 1
  }

  /// Shortens the list, or lengthens it by elements that must be written before they are read.
  @inlinable @inline(__always) package mutating func resize(to newCount: Int) {
    if newCount > capacity { grow(to: newCount) }
    count = newCount
  }

  /// A view that is valid until the stack next grows.
  @inlinable @inline(__always) package func slice(_ range: Range<Int>) -> Run<Element> {
    assert(range.lowerBound >= 0 && range.upperBound <= count)
    return Run(base: base + range.lowerBound, count: range.upperBound &- range.lowerBound)
  }

  /// A reference that is valid until the stack next grows.
  @inlinable @inline(__always) package func reference(_ index: Int) -> Reference<Element> {
    assert(index >= 0 && index < count)
    return Reference(base + index)
  }

  @inlinable @inline(never) mutating func grow(to needed: Int) {
    capacity = max(needed, capacity * 2)
    let larger: UnsafeMutablePointer<Element> = .allocate(capacity: capacity)
    larger.initialize(from: base, count: count)
    base.deallocate()
    base = larger
  }
}

/// Consecutive elements of a `Stack`, borrowed.
@usableFromInline package struct Run<Element: BitwiseCopyable>: RandomAccessCollection, BitwiseCopyable {
  @usableFromInline let base: UnsafePointer<Element>?
  @usableFromInline package let endIndex: Int

  @inlinable init(base: UnsafePointer<Element>?, count: Int) { (self.base, endIndex) = (base, count) }

  @inlinable package static var empty: Run { Run(base: nil, count: 0) }
  @inlinable package var startIndex: Int { 0 }
  /// The first element of a run that has one. For kernels.
  @inlinable package var start: UnsafePointer<Element> { base.unsafelyUnwrapped }

  @inlinable package subscript(index: Int) -> Element {
    @inline(__always) unsafeAddress {
      assert(index >= 0 && index < endIndex)
      return base.unsafelyUnwrapped + index
    }
  }

  /// Starts to bring the first 128 bytes into the cache.
  @inlinable @inline(__always) package func prefetch() {
    guard let start: UnsafeRawPointer = UnsafeRawPointer(base) else { return }
    for line: Int in 0..<3 { multiplane_prefetch(start + line &* 63) }
  }

  @inlinable @inline(__always) package func part(_ range: Range<Int>) -> Run {
    assert(range.lowerBound >= 0 && range.upperBound <= endIndex)
    return Run(base: base.map { $0 + range.lowerBound }, count: range.upperBound &- range.lowerBound)
  }
}

/// One element of a `Stack`, borrowed.
@usableFromInline package struct Reference<Element: BitwiseCopyable>: Equatable, BitwiseCopyable {
  @usableFromInline let pointer: UnsafePointer<Element>

  @inlinable init(_ pointer: UnsafePointer<Element>) { self.pointer = pointer }

  /// Starts to bring the element into the cache.
  @inlinable @inline(__always) package func prefetch() {
    for line: Int in 0...MemoryLayout<Element>.size / 64 { multiplane_prefetch(UnsafeRawPointer(pointer) + line &* 64) }
  }

  @inlinable package var value: Element {
    @inline(__always) unsafeAddress { pointer }
  }
}

/// An object that something else keeps alive, so that plain values can point to it at no cost.
@usableFromInline package struct Borrowed<Object: AnyObject>: Equatable, BitwiseCopyable {
  @usableFromInline let pointer: Unmanaged<Object>

  @inlinable package init(_ object: Object) { pointer = .passUnretained(object) }

  @inlinable @inline(__always) package func read<Result>(_ body: (Object) -> Result) -> Result {
    pointer._withUnsafeGuaranteedRef(body)
  }

  @inlinable package static func == (a: Borrowed, b: Borrowed) -> Bool { a.pointer.toOpaque() == b.pointer.toOpaque() }
}
