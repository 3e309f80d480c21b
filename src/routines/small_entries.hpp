// Batches of small entries on a GPU. Each function returns false, having done nothing, if the call is no such batch.
#pragma once

#include "generator/families/small_entries.hpp"
#include "routines/call.hpp"
#include "routines/variants.hpp"

namespace kiln::routines {

using generator::RowWork;

[[nodiscard]] bool on_small_rows(Call& call, RowWork work, const generator::SmallLevel2Arguments& arguments);
[[nodiscard]] bool on_small_tiles(Call& call, const generator::SmallProductArguments& product);

void list_small_rows(const Variants& variants, std::initializer_list<RowWork> works);
void list_small_tiles(const Variants& variants);

}  // namespace kiln::routines
