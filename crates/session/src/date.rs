//! Calendar dates.

use std::fmt;

/// Seconds since 1970 began in UTC.
pub type UnixTime = u64;

/// A day in the Gregorian calendar. Its text form is `2027-01-04`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date {
    /// The year.
    pub year: u64,
    /// The month, from 1.
    pub month: u8,
    /// The day of the month, from 1.
    pub day: u8,
}

impl Date {
    /// The date in UTC at `time`. For a local date, add the zone's offset to the time.
    pub fn of(time: UnixTime) -> Self {
        const DAYS_IN_400_YEARS: u64 = 146_097;
        let days = time / (24 * 60 * 60);
        let mut year = 1970 + 400 * (days / DAYS_IN_400_YEARS);
        let (mut month, mut day) = (1, days % DAYS_IN_400_YEARS);
        while let Some(later) = day.checked_sub(days_in(year, month)) {
            day = later;
            (year, month) = if month == 12 { (year + 1, 1) } else { (year, month + 1) };
        }
        Self { year, month, day: day as u8 + 1 }
    }
}

fn days_in(year: u64, month: u8) -> u64 {
    let leap = year.is_multiple_of(if year.is_multiple_of(100) { 400 } else { 4 });
    match month {
        2 => 28 + u64::from(leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dates_follow_the_leap_year_rules() {
        let date = |time| Date::of(time).to_string();
        assert_eq!(date(86_399), "1970-01-01");
        assert_eq!(date(951_782_400), "2000-02-29");
        assert_eq!(date(4_107_542_400), "2100-03-01");
        assert_eq!(date(253_402_300_799), "9999-12-31");
        assert_eq!(date(u64::MAX), "584554051223-11-09");
    }
}
