#pragma once

#include "app/features/notebook/ColumnUses.h"
#include "app/model/stage/Starter.h"

#include <QPoint>

namespace pendula {

/// What a table is for. Either is whichever it looks like.
enum class DataUse { Trials, Readings, Either };

/// Brings tables and videos into a window.
class DataImport : public QObject
{
    Q_OBJECT

public:
    DataImport(Document &document, Preferences &preferences, Starter &starter, Messages &messages)
        : m_document(document), m_preferences(preferences), m_starter(starter), m_messages(messages)
    {
    }

    /// Opens a table or a video, or tells the user why it cannot.
    void open(const QString &path, DataUse use, const QString &sheet = {});
    /// Answers sheetWanted.
    void openSheet(const QString &sheet) { open(QString(m_asked.first), m_asked.second, sheet); }
    /// Offers a table for a preview. Bare numbers go straight into the cell that has the focus, if
    /// one has. Throws InputError.
    void take(NumberTable table, const QString &name, DataUse use);
    /// Is told the column and the trial of the notebook's cell that has the focus, if one has.
    void setCursor(std::optional<QPoint> cell) { m_cursor = cell; }

    /// Puts a table into the notebook, as one undo step, and shows it. Throws InputError.
    void addTrials(const NumberTable &table, const ColumnUses &uses);
    /// Lays the model over these readings, as one undo step, and shows that. Throws InputError.
    void compareWith(const RealPendulumData &measured);

signals:
    // These need a word from the user before they can be readings.
    void tableOffered(const std::shared_ptr<const pendula::NumberTable> &table, const QString &name,
                      bool areTrials);
    void videoOffered(const QString &path);
    void sheetWanted(const QString &file, const QStringList &sheets);

private:
    /// `change` gives the sentence that tells what it did.
    void changeNotebook(const std::function<QString(Notebook &)> &change);

    Document &m_document;
    Preferences &m_preferences;
    Starter &m_starter;
    Messages &m_messages;
    std::optional<QPoint> m_cursor;
    std::pair<QString, DataUse> m_asked; ///< This is the file whose sheet was last asked for.
};

} // namespace pendula
