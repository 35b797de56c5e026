// Stand-ins for the datastructures-js classes that LeetCode puts in scope.

class Collection {
  static fromArray(items, ...rest) {
    return new this(items, ...rest);
  }
  isEmpty() {
    return this.size() === 0;
  }
  [Symbol.iterator]() {
    return this.toArray()[Symbol.iterator]();
  }
}

class Deque extends Collection {
  #items = new Map();
  #first = 0;

  constructor(items) {
    super();
    if (Array.isArray(items)) items.forEach((item) => this.pushBack(item));
  }
  #take(index) {
    const item = this.#items.get(index) ?? null;
    this.#items.delete(index);
    return item;
  }
  size() {
    return this.#items.size;
  }
  pushBack(item) {
    this.#items.set(this.#first + this.size(), item);
    return this;
  }
  pushFront(item) {
    this.#items.set(--this.#first, item);
    return this;
  }
  popFront() {
    return this.#take(this.#first++);
  }
  popBack() {
    return this.#take(this.#first + this.size() - 1);
  }
  front() {
    return this.#items.get(this.#first) ?? null;
  }
  back() {
    return this.#items.get(this.#first + this.size() - 1) ?? null;
  }
  toArray() {
    return Array.from({ length: this.size() }, (_, index) => this.#items.get(this.#first + index));
  }
  clear() {
    this.#items.clear();
  }
  clone() {
    return new this.constructor(this.toArray());
  }
}

class Queue extends Deque {
  enqueue = this.pushBack;
  push = this.pushBack;
  dequeue = this.popFront;
  pop = this.popFront;
}

class Stack extends Deque {
  push = this.pushBack;
  pop = this.popBack;
  peek = this.back;
}

/** Kept sorted, with the front last. Version 4 took `{ compare }` where later ones take the function. */
class PriorityQueue extends Collection {
  #items = [];
  #compare;

  static fromArray(items, order) {
    return new this(order, items);
  }
  constructor(compare, items = []) {
    super();
    this.#compare = compare.compare ?? compare;
    items.forEach((item) => this.#insert(item));
  }
  #insert(item) {
    let [low, high] = [0, this.#items.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.#compare(this.#items[middle], item) > 0) low = middle + 1;
      else high = middle;
    }
    this.#items.splice(low, 0, item);
    return this;
  }
  enqueue(item) {
    return this.#insert(item);
  }
  dequeue() {
    return this.#items.pop() ?? null;
  }
  push = this.enqueue;
  insert = this.enqueue;
  pop = this.dequeue;
  front() {
    return this.#items.at(-1) ?? null;
  }
  back() {
    return this.#items[0] ?? null;
  }
  size() {
    return this.#items.length;
  }
  toArray() {
    return [...this.#items].reverse();
  }
  clear() {
    this.#items = [];
  }
}

/** Version 4, known by `{ priority }` or by a priority given to `enqueue`, hands back `{ element, priority }`. */
function orderedBy(sign) {
  return class extends PriorityQueue {
    #priority;

    constructor(options, items) {
      const entries = new WeakSet();
      const key = typeof options === 'function' ? options : (item) => (entries.has(item) ? item.priority : item);
      super(options?.compare ?? ((a, b) => (key(a) > key(b) ? sign : key(a) < key(b) ? -sign : 0)), items);
      this.#priority = options?.priority;
      this.entries = entries;
    }
    enqueue(element, priority = this.#priority?.(element)) {
      if (priority === undefined) return super.enqueue(element);
      const entry = { element, priority };
      this.entries.add(entry);
      return super.enqueue(entry);
    }
  };
}

module.exports = {
  Queue,
  Deque,
  Stack,
  PriorityQueue,
  MinPriorityQueue: orderedBy(1),
  MaxPriorityQueue: orderedBy(-1),
};
