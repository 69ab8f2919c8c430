unpublished: it is only in the repository willweimike/autonomy
