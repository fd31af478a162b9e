// Stands in for GNU's header of this name, which includes the whole standard library. It is found
// only where the compiler has none of its own, as with Apple's.
#pragma once

#include <cassert>
#include <cctype>
#include <cerrno>
#include <cfenv>
#include <cfloat>
#include <cinttypes>
#include <climits>
#include <clocale>
#include <cmath>
#include <csetjmp>
#include <csignal>
#include <cstdarg>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <cwchar>
#include <cwctype>
#include <algorithm>
#include <array>
#include <atomic>
#include <bitset>
#include <chrono>
#include <complex>
#include <condition_variable>
#include <deque>
#include <exception>
#include <forward_list>
#include <fstream>
#include <functional>
#include <future>
#include <initializer_list>
#include <iomanip>
#include <ios>
#include <iosfwd>
#include <iostream>
#include <istream>
#include <iterator>
#include <limits>
#include <list>
#include <locale>
#include <map>
#include <memory>
#include <mutex>
#include <new>
#include <numeric>
#include <ostream>
#include <queue>
#include <random>
#include <ratio>
#include <regex>
#include <scoped_allocator>
#include <set>
#include <shared_mutex>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <streambuf>
#include <string>
#include <system_error>
#include <thread>
#include <tuple>
#include <type_traits>
#include <typeindex>
#include <typeinfo>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <valarray>
#include <vector>

#if __cplusplus >= 201703L
#include <any>
#include <charconv>
#include <filesystem>
#include <optional>
#include <string_view>
#include <variant>
#endif

#if __cplusplus >= 202002L
#include <bit>
#include <compare>
#include <concepts>
#include <numbers>
#include <ranges>
#include <span>
#endif

// Compilers that are still in use lack some of the newest.
#if __cplusplus >= 201703L && __has_include(<memory_resource>)
#include <memory_resource>
#endif
#if __cplusplus >= 202002L && __has_include(<format>)
#include <format>
#endif
#if __cplusplus >= 202002L && __has_include(<source_location>)
#include <source_location>
#endif
#if __cplusplus >= 202100L && __has_include(<expected>)
#include <expected>
#endif
#if __cplusplus >= 202100L && __has_include(<print>)
#include <print>
#endif

// Two of GNU's own helpers, which contest code calls as if they were standard.
namespace std {
constexpr long long __gcd(long long a, long long b) { return b == 0 ? a : __gcd(b, a % b); }
constexpr long __gcd(long a, long b) { return b == 0 ? a : __gcd(b, a % b); }
constexpr int __gcd(int a, int b) { return b == 0 ? a : __gcd(b, a % b); }

template <class Number>
constexpr Number __lg(Number number) {
  return 63 - __builtin_clzll(number);
}
}  // namespace std
