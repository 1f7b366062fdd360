#pragma once

#include "app/scene/Classwork.h"
#include "app/scene/Notebook.h"
#include "app/scene/Physics.h"
#include "app/scene/Presentation.h"
#include "app/scene/RealPendulumData.h"

namespace pendula {

/// What the user has set up. It is a plain value, and is what is saved and undone.
struct Scene {
    Physics physics;
    Presentation presentation;
    Notebook notebook;
    Classwork classwork;
    RealPendulumData real;

    /// A lone A is shown whatever the look says.
    [[nodiscard]] bool shows(int pendulum) const;
    /// The pendulum that the instruments follow: A, unless B is shown alone.
    [[nodiscard]] int leader() const { return shows(pendulumA) ? pendulumA : pendulumB; }
    /// Whether someone has set it up to show how the integrators do.
    [[nodiscard]] bool isAboutTheMethod() const;
    /// False when going from this scene to `other` has to restart the run.
    [[nodiscard]] bool startsLike(const Scene &other) const;
    /// Whether a pupil has yet to give a code that the hidden values or the class's list need.
    [[nodiscard]] bool lacksItsGroup() const;
    /// Whether the starting angles and rates may be changed.
    [[nodiscard]] bool canBePosed() const;

    bool operator==(const Scene &) const = default;
};

} // namespace pendula
