#include "generator/formula/line.hpp"

#include <random>

#include "generator/families/stream.hpp"
#include "generator/formula/rules.hpp"
#include "routines/level1.hpp"
#include "routines/named_kernels.hpp"
#include "support/catch.hpp"

namespace kiln::test {
namespace {

using generator::Formula;
using generator::formula_from_text;

// It has every kind of item.
constexpr std::string_view crowded =
    "1 arithmetic(s) fused(d compensated c) vector(c 24) vector(complex_half 0) scalar(d) coefficient(3) "
    "constant(-1.5e+300) less_equal(2 4) not(5) multiply(0 3) real_dot(7 1) select(6 8 2) store(0 7) "
    "result(maximum 9 d) result(value 2 d) result(sum 7 z) skip(5)";

std::string source_of(const Formula& formula) { return generate(generator::StreamKernel{&formula}).text; }

std::string refusal_of(const std::string& text) {
  try {
    formula_from_text(text);
  } catch (const std::invalid_argument& cause) {
    return cause.what();
  }
  return "accepted";
}

}  // namespace

TEST_CASE("a formula survives as a line of text", "[generator][fused]") {
  std::vector<Formula> formulas{formula_from_text(crowded)};
  CHECK(to_text(formulas.front()) == crowded);
  for (const Type type : generator::precisions) {
    for (const routines::VectorRoutine& routine : routines::level1_routines()) {
      if (!routine.formula(type).name.empty()) formulas.push_back(routine.formula(type));
    }
    for (const routines::NamedKernel& kernel : routines::named_kernels()) {
      formulas.push_back(kernel.formula(type, true));
      if (generator::is_double(type)) continue;
      formulas.push_back(kernel.formula(type, false));
      CHECK(source_of(formulas.back()).find("typedef float wide;") != std::string::npos);
    }
  }
  for (const Formula& formula : formulas) {
    const std::string text = to_text(formula);
    CAPTURE(text);
    const Formula back = formula_from_text(text);
    REQUIRE(back.digest == formula.digest);
    REQUIRE((source_of(back) == source_of(formula)));
  }
}

TEST_CASE("a line that is no valid formula is refused with the cause", "[generator][fused]") {
  const std::string head = "1 arithmetic(s) fused(s s) vector(s 0) ";
  std::string too_many = head;
  for (int i = 0; i < generator::max_vectors; ++i) too_many += "vector(s 0) ";
  const std::vector<std::pair<std::string, std::string_view>> cases{
      {"", "version \"\""},
      {"2 arithmetic(s)", "version \"2\""},
      {"1 arithmetic(z)", "arithmetic does not know \"z\""},
      {"1 arithmetic(s)", "has no vector"},
      {"1 arithmetic(s) vector(s 6) store(0 0)", "only floats of a fused formula"},
      {"1 arithmetic(d) fused(s s) vector(s 0) store(0 0)", "the arithmetic is double"},
      {head + "store(0 0);", "byte 49 of the formula"},
      {head + "store(0 0", "no closing bracket"},
      {head + "store(0 0 0)", "too much for store"},
      {head + "store(1 0)", "store refers to 1"},
      {head + "store(0 0) negate(0)", "out of place"},
      {head + "negate(1) store(0 1)", "negate refers to 1"},
      {head + "negate(-1)", "negate refers to -1"},
      {head + "add(0)", "add needs a number"},
      {head + "constant(nan) store(0 1)", "must be a number"},
      {head + "less(0 0) store(0 1)", "is given a condition"},
      {head + "complex(0 0) store(0 1)", "is given a complex number"},
      {head + "less(0 0) store(0 0) skip(1)", "skip_if depends on a vector"},
      {head + "coefficient(0)", "needs a table"},
      {head + "vector(int32 0) store(0 0)", "a vector must be float or double"},
      {head + "vector(d 0) store(0 0)", "a vector is double"},
      {head + "vector(s 5) store(0 0)", "a block has 5 reals"},
      {head + "result(iamax 0 int64)", "not for fused formulas"},
      {head + "result(sum 0 c)", "wrong domain"},
      {too_many + "store(0 0)", "65 vectors, but the limit is 64"},
      {std::string(generator::max_formula_text + 1, '1'), "bytes, but the limit is"},
  };
  for (const auto& [text, cause] : cases) {
    const std::string refusal = refusal_of(text);
    CAPTURE(text.substr(0, 100), refusal);
    CHECK(refusal.find(cause) != std::string::npos);
  }
}

TEST_CASE("a damaged line is refused, or else is a formula like any other", "[generator][fused]") {
  constexpr std::string_view characters = "0123456789 ()sdcz-";
  std::mt19937 random(1);
  int accepted = 0;
  for (int attempt = 0; attempt < 5000; ++attempt) {
    std::string text(crowded);
    const std::size_t place = random() % text.size(), length = random() % 3;
    text.replace(place, length, 1, characters[random() % characters.size()]);
    if (refusal_of(text) != "accepted") continue;
    ++accepted;
    const Formula formula = formula_from_text(text);
    REQUIRE((source_of(formula_from_text(to_text(formula))) == source_of(formula)));
  }
  CHECK(accepted > 0);
}

}  // namespace kiln::test
