#pragma once

#include <QMap>
#include <QStringList>

namespace pendula {

// Together these keep the fullest notebook within the size of a scene file.
inline constexpr int maxTrials = 2000;
inline constexpr int maxNoteLength = 200;
inline constexpr int maxColumns = 20;

struct Trial {
    /// In SI, by column key. What was not measured, or was hidden, is absent.
    QMap<QString, double> values;
    QString note;

    bool operator==(const Trial &) const = default;
};

enum class FitKind { None, Line, PowerLaw };

/// How the trials are shown. A column is a key, or a formula after an equals sign.
struct NotebookLayout {
    QStringList columns{"length1", "theta1", "period"};
    QString x = "length1";
    QString y = "period";
    FitKind fit = FitKind::None;

    bool operator==(const NotebookLayout &) const = default;
};

/// Its containers share their data, so a copy costs nothing however many trials there are.
struct Notebook {
    NotebookLayout layout;
    QList<Trial> trials;

    bool operator==(const Notebook &) const = default;
};

} // namespace pendula
