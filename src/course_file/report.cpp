#include "course_file/report.hpp"

#include "replay/code.hpp"
#include "replay/course_code.hpp"
#include "text/names.hpp"

namespace wingbeat::course_file {

Report report_of(const pilot::CourseProof& proof) {
  return {{"passable", true},
          {"course", replay::encode_course(proof.flight.course)},
          {"name", text::course_title(text::Language(), proof.flight.course)},
          {"difficulty", proof.difficulty},
          {"replay", replay::encode(proof.flight)}};
}

Report report_of(const CourseError& error) {
  Report report{{"passable", false}, {"error", std::string(error.what())}};
  for (const auto [kind, number] : error.culprits) report.emplace_back(sim::row_of(kind).name, number);
  return report;
}

}  // namespace wingbeat::course_file
