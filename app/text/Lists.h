#pragma once

#include <QList>

#include <functional>

namespace pendula {

/// Lists what `of`, which is a function or a member, gives for each of `items`.
template <typename Items, typename Projection>
[[nodiscard]] auto listOf(const Items &items, Projection of)
{
    QList<std::remove_cvref_t<std::invoke_result_t<Projection, decltype(*items.begin())>>> list;
    for (const auto &item : items)
        list << std::invoke(of, item);
    return list;
}

} // namespace pendula
