#include "text/journey_names.hpp"

#include <array>

#include "sim/journey.hpp"

namespace wingbeat::text {
namespace {

/// A row for each course, in the order of `languages()`. A language without a column gets the first.
constexpr std::array<std::array<const char*, 3>, sim::journey_length> names{{
    {"Wide Gates", "Weite Tore", "宽门"},     {"Upstairs", "Treppauf", "上楼梯"},
    {"The Dive", "Sturzflug", "俯冲"},        {"Low Bridges", "Kopf einziehen", "低桥"},
    {"The Tunnel", "Der Tunnel", "隧道"},     {"Slalom", "Slalom", "回转"},
    {"The Funnel", "Der Trichter", "漏斗"},   {"Rolling Hills", "Berg und Tal", "丘陵"},
    {"Rooftops", "Über den Dächern", "屋顶"}, {"Cellar Steps", "Kellertreppe", "地窖台阶"},
    {"Twins", "Zwillinge", "双子"},           {"The Valley", "Das Tal", "山谷"},
    {"Zigzag", "Zickzack", "之字形"},         {"The Summit", "Der Gipfel", "顶峰"},
    {"Trapdoors", "Falltüren", "活板门"},     {"Needle's Eye", "Nadelöhr", "针眼"},
    {"The Swell", "Dünung", "涌浪"},          {"Pistons", "Kolben", "活塞"},
    {"Seesaw", "Die Wippe", "跷跷板"},        {"The Lift", "Der Aufzug", "升降机"},
    {"The Wave", "Die Welle", "波浪"},        {"Jaws", "Der Rachen", "巨口"},
    {"The Gangway", "Die Gangway", "舷梯"},   {"The Storm", "Der Sturm", "风暴"},
}};

}  // namespace

const char* journey_name(const Texts& texts, int index) {
  const std::size_t language = find_language(texts.tag).value_or(0);
  return names[index][language < names[index].size() ? language : 0];
}

}  // namespace wingbeat::text
