#pragma once

#include <cstddef>
#include <cstdint>
#include <iomanip>
#include <ostream>
#include <random>
#include <utility>
#include <vector>

#include <graze/graze.hpp>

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

template <class T>
std::ostream& operator<<(std::ostream& out, const std::vector<Wall<T>>& walls) {
  for (const Wall<T>& wall : walls) out << ' ' << wall.box << static_cast<int>(wall.response);
  return out;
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
  Response response() { return static_cast<Response>(between(0, 5)); }
  std::vector<Wall<int>> walls(int most) {
    std::vector<Wall<int>> all(between(1, most));
    for (Wall<int>& wall : all) wall = {box(6, 6), response()};
    return all;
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
std::vector<Wall<T>> as(const std::vector<Wall<int>>& walls, T unit) {
  std::vector<Wall<T>> converted;
  converted.reserve(walls.size());
  for (const Wall<int>& wall : walls) converted.push_back({as(wall.box, unit), wall.response});
  return converted;
}

inline std::vector<Wall<int>> solid(const std::vector<Box<int>>& boxes) {
  std::vector<Wall<int>> walls;
  walls.reserve(boxes.size());
  for (const Box<int>& box : boxes) walls.push_back({box});
  return walls;
}

inline bool is_solid(Response response) {
  return response == Response::slide || response == Response::stop || response == Response::bounce;
}

template <class T>
std::vector<Box<T>> solid_boxes(const std::vector<Wall<T>>& walls) {
  std::vector<Box<T>> boxes;
  for (const Wall<T>& wall : walls) {
    if (is_solid(wall.response)) boxes.push_back(wall.box);
  }
  return boxes;
}

/// A callback that keeps what it is told.
template <class Hit>
struct Keep {
  std::vector<Hit>& hits;
  void operator()(const Hit& hit) const { hits.push_back(hit); }
};

template <class T>
Box<T> shifted(const Box<T>& box, Vec<T> by) {
  return {box.left + by.x, box.top + by.y, box.width, box.height};
}

}  // namespace test
}  // namespace graze
