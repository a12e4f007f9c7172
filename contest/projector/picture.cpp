// A module of its own, with which the owner's page draws a whole course as the game's lists do.
#include <string>

#include "present/colour/palette.hpp"
#include "present/widgets/course_picture.hpp"
#include "replay/course_code.hpp"

namespace wingbeat::contest {
namespace {

std::string code;
present::PixelCache pixels;

}  // namespace

/// Where the page writes the course's code.
[[clang::export_name("code_buffer")]] char* code_buffer(int size) {
  code.resize(size);
  return code.data();
}

/// The picture as RGBA.
[[clang::export_name("paint")]] const present::Pixel* paint(int width, int height) {
  const sim::Course course = replay::decode_course(code).course;
  assets::Picture picture(width, height);
  if (course.made) present::paint_course_picture(picture, {0, 0, width, height}, course);
  // The picture has only the menus' inks, which are the same in every scene.
  return pixels.update(picture, present::palette_for({})).data();
}

}  // namespace wingbeat::contest
