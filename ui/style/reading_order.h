#pragma once

namespace rw {

/// Makes Tab move through every window in the order of its layouts. Qt's own order is that of creation, which goes
/// wrong whenever part of a page is filled anew.
void tabInReadingOrder();

} // namespace rw
