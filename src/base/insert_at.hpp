#pragma once

#include <cstddef>
#include <utility>
#include <vector>

namespace wingbeat {

/// `std::vector::insert` for short lists. That is half a kilobyte of WebAssembly for each type of element.
template <class Element>
Element& insert_at(std::vector<Element>& list, std::ptrdiff_t index, Element element) {
  list.push_back(std::move(element));
  for (std::ptrdiff_t at = std::ssize(list) - 1; at > index; --at) std::swap(list[at], list[at - 1]);
  return list[index];
}

}  // namespace wingbeat
