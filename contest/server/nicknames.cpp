#include "contest/server/nicknames.hpp"

#include <algorithm>
#include <array>

#include "base/strings.hpp"

namespace wingbeat::contest {
namespace {

constexpr int words_in_list = 24;
static_assert(nickname_count == words_in_list * words_in_list);

/// The server deals these names, and not the page, so that no changed page can pass off a typed name as one.
/// Both words are nouns, which need no agreement of gender.
struct Words {
  std::string_view language;
  std::string_view first;
  std::string_view joint;
  std::string_view second;
};

constexpr std::array all_words{
    Words{"en",
          "Maple Comet Mango Pepper Clover Rocket Cocoa Pixel Amber Thunder Lemon Cloud "
          "Turbo Honey Jungle Moon Copper Berry River Disco Frost Sunny Velvet Meadow",
          " ",
          "Finch Robin Owl Falcon Puffin Heron Wren Swift Toucan Eagle Raven Lark "
          "Kiwi Parrot Swan Crane Condor Dove Pelican Sparrow Kestrel Penguin Magpie Ibis"},
    Words{"de",
          "Ahorn Kometen Mango Pfeffer Klee Raketen Kakao Pixel Gold Donner Zitronen Wolken "
          "Turbo Honig Urwald Mond Kupfer Beeren Fluss Disko Frost Sonnen Samt Wiesen",
          "-",
          "Fink Amsel Eule Falke Kolibri Reiher Meise Segler Tukan Adler Rabe Lerche "
          "Kiwi Papagei Schwan Kranich Kondor Taube Pelikan Spatz Möwe Pinguin Elster Ibis"},
    Words{"es",
          "Pinzón Mirlo Búho Halcón Colibrí Garza Jilguero Vencejo Tucán Águila Cuervo Alondra "
          "Kiwi Loro Cisne Grulla Cóndor Paloma Pelícano Gorrión Gaviota Pingüino Quetzal Ibis",
          " ",
          "Menta Cometa Mango Canela Trébol Cohete Cacao Píxel Ámbar Trueno Limón Nube "
          "Turbo Miel Selva Luna Cobre Fresa Río Disco Nieve Sol Coral Brisa"},
    Words{"zh",
          "枫叶 彗星 芒果 胡椒 青草 火箭 可可 像素 琥珀 雷电 柠檬 白云 旋风 蜂蜜 丛林 月亮 彩虹 草莓 小河 "
          "星光 冰雪 阳光 珊瑚 春风",
          "",
          "云雀 画眉 猫头鹰 猎鹰 蜂鸟 白鹭 山雀 雨燕 翠鸟 雄鹰 黄莺 百灵 孔雀 鹦鹉 天鹅 仙鹤 大雁 白鸽 鹈鹕 "
          "麻雀 海鸥 企鹅 喜鹊 朱鹮"}};

std::string word(std::string_view list, std::int64_t number) {
  for (std::int64_t before = number % words_in_list; before > 0; --before) take_until(list, " ");
  return std::string(take_until(list, " "));
}

}  // namespace

std::string nickname(std::int64_t player, std::string_view language) {
  const auto* found = std::ranges::find(all_words, language.substr(0, language.find('-')), &Words::language);
  const Words& words = found == all_words.end() ? all_words.front() : *found;
  // Both words change from one player to the next.
  return word(words.first, player).append(words.joint) +
         word(words.second, 7 * player + player / words_in_list);
}

}  // namespace wingbeat::contest
