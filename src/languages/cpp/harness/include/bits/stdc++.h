// Stands in for GCC's catch-all header where the library has none, as with Clang on macOS.
#pragma once
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <chrono>
#include <climits>
#include <cmath>
#include <complex>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <forward_list>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <queue>
#include <random>
#include <regex>
#include <set>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <valarray>
#include <vector>
#if __cplusplus >= 201703L
#include <charconv>
#include <optional>
#include <string_view>
#include <variant>
#endif
#if __cplusplus >= 202002L && __has_include(<ranges>)
#include <bit>
#include <numbers>
#include <ranges>
#include <span>
#endif
#if __cplusplus >= 202002L && __has_include(<format>)
#include <format>
#endif
#if __cplusplus > 202002L && __has_include(<print>)
#include <expected>
#include <print>
#endif
#if __cplusplus > 202002L && __has_include(<flat_set>)
#include <flat_map>
#include <flat_set>
#endif

// Our versions of GCC's __gcd and __lg. They go by other names, via macros, in case this library defines them too.
namespace std {
template <class T> T __gcd_as_in_gcc(T a, T b) { return b == 0 ? a : __gcd_as_in_gcc<T>(b, a % b); }
template <class T> constexpr T __lg_as_in_gcc(T n) { return 63 - __builtin_clzll(n); }
}
#define __gcd __gcd_as_in_gcc
#define __lg __lg_as_in_gcc
