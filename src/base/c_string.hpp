#pragma once

#include <string>
#include <string_view>

namespace wingbeat {

/// A parameter that takes a C string or a `std::string`. WebAssembly passes it as one number, but a
/// `std::string_view` through memory, which the hundreds of labels on the screens would each pay for.
class CString {
 public:
  CString() = default;
  CString(const char* text) : text_(text) {}
  CString(const std::string& text) : text_(text.c_str()) {}

  operator std::string_view() const { return text_; }
  bool empty() const { return *text_ == 0; }
  const char* c_str() const { return text_; }

 private:
  const char* text_ = "";
};

}  // namespace wingbeat
