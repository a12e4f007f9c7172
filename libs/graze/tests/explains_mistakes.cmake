# For each of the usual mistakes, the compiler's first error must say what to do.
function(expect_advice advice statement)
  file(WRITE ${WORK}/mistake.cpp "#include <graze/graze.hpp>
#include <vector>
using namespace graze;
struct Rect { float x, y, w, h; };
struct Crate { Box<float> box; Rect rect; };
void play(Box<float> hero, Box<int> cell, std::vector<Box<float>> walls, std::vector<Box<int>> cells,
          std::vector<Crate> crates, float fall) {
  ${statement};
}")
  execute_process(COMMAND ${COMPILER} -std=c++20 -fsyntax-only -w -I${INCLUDE} ${WORK}/mistake.cpp ERROR_VARIABLE errors)
  string(REGEX MATCH "error: [^\n]*" first "${errors}")
  string(REGEX MATCHALL "\n" lines "${errors}")
  list(LENGTH lines lines)
  message(STATUS "${statement}\n   ${first} (${lines} lines)")
  if(NOT first MATCHES "graze: .*${advice}")
    message(SEND_ERROR "That does not say: ${advice}")
  endif()
endfunction()

# Mixed types of number
expect_advice("one type of number" "cell = aabb_move(cell, Vec{1, 0}, walls).box")
expect_advice("one type of number" "hero = aabb_move(hero, Vec{0.5, 0.0}, walls).box")
expect_advice("one type of number" "if (aabb_overlaps(hero, cell)) return")
expect_advice("Vec<float>{16, 16}" "(void)aabb_query(hero, join(walls, Tiles{Vec{16, 16}, 9, 9, [](int, int) { return true; }}))")
expect_advice("Name the type" "(void)(hero.centre() + Vec{1, 0})")
# Floats among integers
expect_advice("round the number" "cell = aabb_move(cell, {0, fall}, cells).box")
expect_advice("round the number" "if (aabb_contains(cell, {0, fall})) return")
# Objects with no projection
expect_advice("Walls{objects, &Object::box}" "hero = aabb_move(hero, {1, 0}, crates).box")
expect_advice("give a projection" "Grid grid{crates}")
# A wrong projection
expect_advice("returns graze::Box" "hero = aabb_move(hero, {1, 0}, Walls{crates, &Crate::rect}).box")
expect_advice("returns graze::Box" "(void)aabb_query(hero, Walls{crates, [](const Crate& crate) { Wall{crate.box}; }})")
expect_advice("takes one of your objects" "(void)aabb_query(hero, Walls{crates, [](Rect) { return Box<float>{}; }})")
# A wrong callback
expect_advice("const auto& hit" "hero = aabb_move(hero, {1, 0}, walls, [](std::size_t) {}).box")
expect_advice("std::size_t wall" "aabb_query(hero, walls, [](Box<float>) {})")
# A platform that is not in a range
expect_advice("Platform{before, after}" "hero = aabb_carry(hero, walls[0], walls[1], walls).box")
