// Level 1, as formulas.
#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>

#include "generator/formula/formula.hpp"
#include "routines/names.hpp"

namespace kiln::routines {

// factor * value, where a factor of 0 hides the value, and one of 1 keeps it exactly even if it is not finite.
generator::Expression scaled(generator::Expression factor, generator::Expression value);

// One formula in each precision that it has. Its operands are declared in the order of the routine's arguments.
class VectorRoutine {
 public:
  using Definition = void (*)(generator::FormulaBuilder& formula, Type type);

  VectorRoutine(std::string_view family, const Names& names, Definition define, bool in_double = false);

  [[nodiscard]] std::string_view family() const { return family_; }
  [[nodiscard]] const Names& names() const { return names_; }
  [[nodiscard]] std::string_view batch_family() const { return batch_family_; }
  [[nodiscard]] Names batch_names() const {
    Names names;
    std::ranges::copy(batch_names_, names.begin());
    return names;
  }
  [[nodiscard]] const generator::Formula& formula(Type type) const { return formulas_.at(generator::ordinal(type)); }

 private:
  std::string_view family_;
  Names names_;
  std::string batch_family_;
  std::array<std::string, generator::named_types.size()> batch_names_;
  std::array<generator::Formula, generator::named_types.size()> formulas_;
};

enum class Level1 {
  swap,
  scal,
  scal_by_real,
  copy,
  axpy,
  axpby,
  had,
  dot,
  dotc,
  dsdot,
  sdsdot,
  nrm2,
  asum,
  sum,
  iamax,  // the scalar of each search is the index base
  iamin,
  imax,
  imin,
  rot,
  rot_by_complex,
  rotm,  // its scalars are the five of param
};

std::span<const VectorRoutine> level1_routines();
inline const VectorRoutine& level1(Level1 which) { return level1_routines()[static_cast<std::size_t>(which)]; }

}  // namespace kiln::routines
