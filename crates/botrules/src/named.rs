//! Enums with names, for this crate and its siblings.

/// An enum that [`named_enum`](crate::named_enum) declared.
pub trait Named: Copy + Send + Sync + 'static {
    /// Every variant with its name.
    fn variants() -> impl Iterator<Item = (&'static str, Self)>;
}

/// Declares an enum whose variants have a stable name in flags and files.
#[doc(hidden)]
#[macro_export]
macro_rules! named_enum {
    ($(#[$meta:meta])* $name:ident { $($(#[$doc:meta])* $variant:ident = $text:literal,)* }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[non_exhaustive]
        pub enum $name {
            $($(#[$doc])* $variant,)*
        }

        impl $name {
            /// Every variant.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The name in flags and JSON.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $text,)*
                }
            }

            /// The variant with this [`name`](Self::name).
            pub fn from_name(name: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|variant| variant.name() == name)
            }
        }

        impl $crate::engine::Named for $name {
            fn variants() -> impl Iterator<Item = (&'static str, Self)> {
                Self::ALL.iter().map(|&variant| (variant.name(), variant))
            }
        }

        $crate::serialize_by_name!($name);

        impl ::std::fmt::Display for $name {
            fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                f.pad(self.name())
            }
        }
    };
}

/// A macro of its own, so that this crate's feature counts and not the caller's.
#[cfg(feature = "serde")]
#[doc(hidden)]
#[macro_export]
macro_rules! serialize_by_name {
    ($name:ident) => {
        impl $crate::engine::Serialize for $name {
            fn serialize<S: $crate::engine::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                to.serialize_str(self.name())
            }
        }
    };
}

#[cfg(not(feature = "serde"))]
#[doc(hidden)]
#[macro_export]
macro_rules! serialize_by_name {
    ($name:ident) => {};
}
