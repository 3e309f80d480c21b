#include "api/c/forms.hpp"

namespace kiln::test::c {

void for_each_form(Type type, const std::function<void(Batch&)>& body) {
  Front front(each_memory());
  front.device.require(type);
  for (const auto mode : {KILNBLAS_POINTER_MODE_HOST, KILNBLAS_POINTER_MODE_DEVICE}) {
    front.set_mode(mode);
    for (const CallForm form : {CallForm::plain, CallForm::batched, CallForm::strided}) {
      for (const bool is_wide : {false, true}) {
        CAPTURE(mode, form, is_wide);
        Batch batch(front, form, is_wide);
        body(batch);
      }
    }
  }
}

}  // namespace kiln::test::c
