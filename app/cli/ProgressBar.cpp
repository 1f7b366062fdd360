#include "app/cli/ProgressBar.h"

#include <QString>
#include <QTextStream>

namespace pendula {
namespace {

constexpr int cells = 40;

} // namespace

ProgressBar::ProgressBar(bool wanted) : m_enabled(wanted && isTerminal(stderr))
{
    m_sinceDrawn.start();
}

ProgressBar::~ProgressBar()
{
    if (m_drawn)
        QTextStream(stderr) << '\r' << QString(cells + 8, u' ') << '\r';
}

void ProgressBar::show(double share)
{
    if (!m_enabled || !m_sinceDrawn.hasExpired(200))
        return;
    m_sinceDrawn.restart();
    m_drawn = true;
    QTextStream(stderr) << "\r[" << QString(qRound(share * cells), u'#').leftJustified(cells)
                        << "] " << qRound(share * 100) << " %";
}

} // namespace pendula
