#include "contest/server/hand_in_routes.hpp"

#include "contest/server/courses.hpp"
#include "contest/server/limits.hpp"
#include "contest/server/wire.hpp"
#include "replay/course_code.hpp"
#include "text/names.hpp"

namespace wingbeat::contest {

Reply hand_in_reply(Store& store, std::string_view body, Time /*now*/) {
  const Json asked = read_object(body);
  const std::string secret = secret_member(asked);
  const std::string code = replay::encode_course(proved_course(text_member(asked, "course")));
  const Player maker = store.hand_in(secret, code, optional_text(asked, "language").value_or(""));
  return json_reply(200, to_line({{"name", maker.name}}));
}

Json list_hand_ins(Store& store, const Json& body, Time /*now*/) {
  const text::Language& tr =
      text::languages()[text::find_language(text_member(body, "language")).value_or(0)];
  wire::HandIns all;
  for (const auto& [id, maker, code] : store.hand_ins(max_hand_ins)) {
    const sim::Course course = replay::decode_course(code).course;
    // A newer server may have stored a course that this one cannot read.
    if (course.made) all.courses.push_back({id, maker, text::course_title(tr, course), code});
  }
  return all;
}

Json remove_hand_in(Store& store, const Json& body, Time /*now*/) {
  store.set_hand_in_removed(number_member(body, "id"), is_true(body, "removed"));
  return Json::object();
}

}  // namespace wingbeat::contest
