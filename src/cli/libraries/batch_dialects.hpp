// A batched routine takes the arguments of the plain one, with a stride after each array and the count at the end.
#pragma once

#include "cli/libraries/dialects.hpp"

namespace kiln::cli {
namespace dialects {

template <class Argument>
auto with_stride(const Argument& argument) {
  if constexpr (std::derived_from<Argument, Array> && !std::same_as<Argument, Result>) {
    return pack(argument, Stride{argument.operand});
  } else {
    return pack(argument);
  }
}

// CLBlast's only batched routine on vectors, which takes a list of offsets in place of a stride.
Call bind_clblast_axpys(Binding& binding, std::int64_t n, const Number& alpha, Vector x, Vector y);

}  // namespace dialects

template <class Ours, class... Arguments>
Binder batch_with_arguments(Ours ours, std::int64_t members, Arguments... arguments) {
  using namespace dialects;
  return [=](Binding& binding) -> Call {
    if (binding.dialect == Dialect::fortran) return Fortran{binding, members}.bind(arguments...);
    if (binding.dialect == Dialect::cublas && binding.takes_tables) return Cublas{binding}.bind(arguments..., members);
    return join(with_stride(arguments)..., pack(members))([&](const auto&... strided) -> Call {
      if (binding.dialect == Dialect::kiln) return Kiln{binding}.bind(ours, strided...);
      if constexpr (has<Matrix, Arguments...>) {
        return binding.dialect == Dialect::cublas ? Cublas{binding}.bind(strided...)
                                                  : bind_clblast(binding, strided...);
      } else if constexpr (std::same_as<Ours, decltype(&blas::axpy_batch)>) {
        if (binding.dialect == Dialect::clblast) return bind_clblast_axpys(binding, arguments...);
      }
      throw Unavailable("no batched form");
    });
  };
}

// The plain routine or the batched one, as the problem's case asks.
template <class Plain, class Batched, class... Arguments>
Binder plain_or_batched(Problem& problem, Plain plain, Batched batched, Arguments... arguments) {
  problem.allow_batches();
  return problem.is_batch() ? batch_with_arguments(batched, problem.members(), arguments...)
                            : with_arguments(plain, arguments...);
}

void call_either(Problem& problem, auto... routines_and_arguments) {
  problem.call(plain_or_batched(problem, routines_and_arguments...));
}

}  // namespace kiln::cli
