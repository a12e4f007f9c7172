#pragma once

#include <cstddef>
#include <cstdint>
#include <iomanip>
#include <ostream>
#include <random>
#include <utility>
#include <vector>

#include <graze/aabb.hpp>

namespace graze {

template <class T>
std::ostream& operator<<(std::ostream& out, const Vec<T>& vec) {
  return out << std::setprecision(17) << '{' << vec.x << ", " << vec.y << '}';
}

template <class T>
std::ostream& operator<<(std::ostream& out, const Box<T>& box) {
  return out << std::setprecision(17) << '{' << box.left << ", " << box.top << ", " << box.width << ", "
             << box.height << '}';
}

namespace test {

/// The same cases with every standard library, which std's distributions and shuffle do not promise.
class Random {
 public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  std::int32_t between(std::int64_t low, std::int64_t high) {
    return static_cast<std::int32_t>(
        low + static_cast<std::int64_t>(engine_() % static_cast<std::uint64_t>(high - low + 1)));
  }
  bool one_in(int count) { return between(1, count) == 1; }
  Vec<int> vec(int reach) { return {between(-reach, reach), between(-reach, reach)}; }
  Box<int> box(int reach, int largest) {
    return {between(-reach, reach), between(-reach, reach), between(1, largest), between(1, largest)};
  }

  template <class Items>
  auto pick(const Items& items) {
    return items[engine_() % items.size()];
  }

  template <class Item>
  std::vector<Item> shuffled(std::vector<Item> items) {
    for (std::size_t count = items.size(); count > 1; --count)
      std::swap(items[count - 1], items[engine_() % count]);
    return items;
  }

 private:
  std::mt19937_64 engine_;
};

template <class T>
Vec<T> as(Vec<int> vec, T unit = 1) {
  return {static_cast<T>(vec.x) * unit, static_cast<T>(vec.y) * unit};
}

template <class T>
Box<T> as(Box<int> box, T unit = 1) {
  return {static_cast<T>(box.left) * unit, static_cast<T>(box.top) * unit, static_cast<T>(box.width) * unit,
          static_cast<T>(box.height) * unit};
}

template <class T>
std::vector<Box<T>> as(const std::vector<Box<int>>& boxes, T unit = 1) {
  std::vector<Box<T>> converted;
  converted.reserve(boxes.size());
  for (const Box<int>& box : boxes) converted.push_back(as<T>(box, unit));
  return converted;
}

template <class T>
Box<T> shifted(const Box<T>& box, Vec<T> by) {
  return {box.left + by.x, box.top + by.y, box.width, box.height};
}

}  // namespace test
}  // namespace graze
