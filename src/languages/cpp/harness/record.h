// Logs a C++ solution's values as it runs. No header is included, since one could take a name that the solution uses.
namespace ladderlens {

// Orders overloads: an argument Rank<6> converts to any lower Rank, so the highest-ranked overload that fits is chosen.
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};

// This lets `get<0>(tuple)` be parsed without <tuple>. Argument-dependent lookup then finds `std::get`.
template <int> void get();

struct Line {
  int depth;

  template <class T> void add(const T &item) {
    if (++depth <= 3) put(item, Rank<6>());
    depth--;
  }

  template <class T> auto put(const T &item, Rank<6>) -> decltype(item.ladderlens_tell(*this)) { item.ladderlens_tell(*this); }

  // A pointer inside an item, such as a node's parent, is not followed.
  template <class T> auto put(T *const &item, Rank<6>) -> decltype(item->ladderlens_tell(*this)) {
    if (item && depth == 1) item->ladderlens_tell(*this);
  }

  template <class T> auto put(const T &item, Rank<5>) -> decltype(void(item.c_str())) { text(item.c_str()); }

  template <class T> auto put(const T &item, Rank<4>) -> decltype(void(item.first), void(item.second)) {
    add(item.first);
    add(item.second);
  }

  template <class T> auto put(const T &item, Rank<3>) -> decltype(void(item.begin()), void(item.size())) {
    if (item.size() > LADDERLENS_MOST_VALUES) return;
    for (const auto &part : item) add(part);
  }

  template <class T, decltype(sizeof 0) N> void put(const T (&item)[N], Rank<3>) {
    if (N > LADDERLENS_MOST_VALUES) return;
    for (const auto &part : item) add(part);
  }

  template <template <class...> class Tuple, class... Parts>
  auto put(const Tuple<Parts...> &item, Rank<2>) -> decltype(void(get<0>(item))) {
    parts(item, Rank<sizeof...(Parts)>());
  }

  template <class T> auto put(const T &item, Rank<1>) -> decltype(void(static_cast<double>(item))) {
    ladderlens_number(static_cast<double>(item));
  }

  template <class T> void put(const T &, Rank<0>) {}

  template <class T> void parts(const T &, Rank<0>) {}

  template <class T, int N> void parts(const T &item, Rank<N>) {
    parts(item, Rank<N - 1>());
    add(get<N - 1>(item));
  }

  void text(const char *start) {
    if (ladderlens_room-- <= 0) return;
    fputs(" \"", ladderlens_file);
    for (int i = 0; i < 12 && start[i]; i++) fputc(start[i] > ' ' && start[i] <= '~' ? start[i] : '_', ladderlens_file);
  }
};

// The item that `pop` is about to remove.
template <class T> auto next(T &items, int) -> decltype(items.top()) { return items.top(); }
template <class T> auto next(T &items, long) -> decltype(items.front()) { return items.front(); }
template <class T> Rank<0> next(T &, ...) { return {}; }

}  // namespace ladderlens

template <class T> __attribute__((noinline)) bool ladderlens_note(int probe, const T &item) {
  if (ladderlens_begin(probe)) ladderlens::Line{0}.add(item), ladderlens_end();
  return true;
}

// Logs `item` and returns it. An lvalue is returned by reference, and a temporary is moved.
template <class T> T ladderlens_value(int probe, T &&item) {
  ladderlens_note(probe, item);
  return static_cast<T &&>(item);
}

// Logs `item` and returns a copy. It is for what cannot be passed by reference, such as a lambda's uncaptured constant.
template <class T> T ladderlens_copy(int probe, T item) {
  ladderlens_note(probe, item);
  return item;
}

#define ladderlens_truth(probe, item) (ladderlens_test(probe, item ? 1 : 0) != 0)
